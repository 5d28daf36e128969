//! Getting into a room: finding a server, making a link or following one, and giving a name.

use super::{Command, OnlineGame, Room};
use crate::net::{Client, Code, Invitation, Link, NewRoom, Request, Secret, ServerUrl};
use crate::platform;
use crate::play::{Context, Effect, Focus, FormCommand, Question};
use crate::scores::Name;
use crate::store::{RememberedRoom, RememberedRooms};

const NO_ROOM: &str = "No room can be made";

impl<G: OnlineGame> Room<G> {
    pub(super) fn fill_in(&mut self, command: FormCommand, context: &Context) {
        if self.form.handle(command, Command::Form, &mut self.effects).is_none() {
            return;
        }
        match (&self.client, self.typed_name()) {
            (Some(client), Some(name)) => client.send(&Request::Name(name)),
            (Some(_), None) => {}
            (None, _) => self.find_server(context.server),
        }
    }

    fn typed_name(&self) -> Option<Name> {
        self.form.entries().first()?.name.parse().ok()
    }

    /// The server that Settings names; else the page's own; else this computer, if the player agrees.
    fn find_server(&mut self, named: &str) {
        let named = Some(named.trim().to_owned()).filter(|named| !named.is_empty());
        match named.or_else(platform::page_address).map(|address| address.parse()) {
            Some(Ok(server)) => self.make_room(server),
            Some(Err(fault)) => {
                let text = format!("The server in Settings cannot be used: {fault}.");
                self.effects.push(Effect::report(NO_ROOM, text));
            }
            None => {
                let text = "Settings names no server, so this computer can host the room itself. \
                            It will listen on your local network until you leave the room, and \
                            the link will work only there.";
                let question = Question::new("Host it on this computer?", text, "Cancel");
                self.effects.push(Effect::Ask(question.choice("Host it here", Command::HostHere)));
            }
        }
    }

    pub(super) fn host_here(&mut self) {
        match self.start_server.map(|start| start(None)) {
            Some(Ok(host)) => {
                self.make_room(host.url.clone());
                self.host = self.client.is_some().then_some(host);
            }
            Some(Err(error)) => {
                let text = format!("This computer cannot host it: {error}.");
                self.effects.push(Effect::report(NO_ROOM, text));
            }
            None => {}
        }
    }

    fn make_room(&mut self, server: ServerUrl) {
        match Code::fresh() {
            Ok(code) => {
                let link = Link { server, game: G::GAME, code };
                self.enter_room(link, self.typed_name(), Some(self.terms));
            }
            Err(error) => {
                self.effects.push(Effect::report(NO_ROOM, format!("It needs a code, but {error}.")))
            }
        }
    }

    pub(super) fn follow_link(&mut self, invitation: Box<Invitation>) {
        if self.client.as_ref().is_some_and(|client| client.link.code == invitation.link.code) {
            return;
        }
        if self.cost_of_leaving().is_some() {
            return self.ask_before_leaving(Command::Join(invitation));
        }
        self.join(*invitation);
    }

    /// A page's address has only a room's code. If the player has been in that room, it is on the
    /// server that it was on then.
    pub(super) fn join(&mut self, Invitation { link, name, host }: Invitation) {
        self.return_to_lobby();
        let known = self.earlier_seats(&link.code).find(|(known, _)| known.game == link.game);
        self.enter_room(known.map_or(link, |(known, _)| known), name, None);
        self.host = host;
    }

    fn earlier_seats(&self, code: &Code) -> impl Iterator<Item = (Link, Secret)> {
        let read =
            |visit: &RememberedRoom| Some((visit.link.parse().ok()?, Secret(visit.secret.clone())));
        self.visits
            .0
            .iter()
            .filter_map(read)
            .filter(move |(link, _): &(Link, _)| link.code == *code)
    }

    /// The secret is saved before the server hears of it, so that a seat is never lost with it.
    fn enter_room(&mut self, link: Link, name: Option<Name>, create: Option<NewRoom>) {
        let secret = match Secret::fresh() {
            Ok(secret) => secret,
            Err(error) => {
                let text = format!("A seat needs a secret, but {error}.");
                return self.effects.push(Effect::report("The room cannot be entered", text));
            }
        };
        let visit = RememberedRoom { secret: secret.0, link: link.to_string() };
        self.visits.add(visit.clone());
        let remember = move |visits: &mut RememberedRooms| visits.add(visit.clone());
        self.effects.push(Effect::save(remember));
        let of_this_room = self.earlier_seats(&link.code).filter(|(known, _)| *known == link);
        let secrets = of_this_room.map(|(_, secret)| secret).collect();
        self.client = Some(Client::enter(link, secrets, name, create, self.wake.clone()));
        self.effects.push(Effect::Focus(Focus::Canvas));
        self.show_address();
    }
}
