//! Getting into a room: finding a server, making a link or following one, and giving a name.

use super::{Command, OnlineGame, Room};
use crate::language::tr;
use crate::net::{
    Client, Code, Invitation, Link, LocalServer, Request, RoomTerms, Secret, ServerUrl,
};
use crate::platform;
use crate::play::{Context, Effect, Focus, FormCommand, Play, Question};
use crate::scores::Name;
use crate::store::{RememberedRooms, Visit};

fn no_room() -> &'static str {
    tr!("No room can be made")
}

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
                let text = tr!("The server in Settings cannot be used: {fault}.", fault);
                self.effects.push(Effect::report(no_room(), text));
            }
            None => {
                let text = tr!(
                    "Settings names no server, so this computer can host the room itself. \
                            It will listen on your local network whenever Arcade is open, for as long as \
                            the room needs it, or until you remove that from Your games. The link will work only there."
                );
                let question = Question::new(tr!("Host it on this computer?"), text, tr!("Cancel"));
                self.effects
                    .push(Effect::Ask(question.choice(tr!("Host it here"), Command::HostHere)));
            }
        }
    }

    pub(super) fn host_here(&mut self, context: &Context) {
        match self
            .start_server
            .map(|start| start(LocalServer::ANYWHERE, &context.saves.places().data))
        {
            Some(Ok(host)) => {
                self.make_room(host.url.clone());
                self.host = self.client.is_some().then_some(host);
            }
            Some(Err(error)) => {
                let text = tr!("This computer cannot host it: {error}.", error);
                self.effects.push(Effect::report(no_room(), text));
            }
            None => {}
        }
    }

    fn make_room(&mut self, server: ServerUrl) {
        match Code::fresh() {
            Ok(code) => {
                let link = Link { server, game: G::GAME, code };
                let invitation = Invitation { name: self.typed_name(), ..link.into() };
                self.enter_room(
                    invitation,
                    Vec::new(),
                    Some(self.terms.settled(platform::entropy())),
                );
            }
            Err(error) => self
                .effects
                .push(Effect::report(no_room(), tr!("It needs a code, but {error}.", error))),
        }
    }

    pub(super) fn follow_link(&mut self, invitation: Box<Invitation>, context: &Context) {
        let is_other_seat =
            invitation.secret.as_ref().is_some_and(|it| Some(it) != self.secret_of_seat());
        if self.client.as_ref().is_some_and(|client| client.link.code == invitation.link.code)
            && !is_other_seat
        {
            return;
        }
        if self.cost_of_leaving().is_some() {
            return self.ask_before_leaving(Command::Join(invitation));
        }
        self.join(*invitation, context);
    }

    /// A page's address has only a room's code. If the player has been in that room, it is on the
    /// server that it was on then, and no other server is sent its secrets.
    pub(super) fn join(&mut self, mut invitation: Invitation, context: &Context) {
        self.leave_open();
        self.return_to_lobby();
        let (rooms, _) = context.saves.load::<RememberedRooms>();
        let known = rooms
            .secrets(context.saves.places().player)
            .filter_map(|(link, secret)| Some((link.parse().ok()?, Secret(secret.into()))));
        let Link { game, code, .. } = invitation.link.clone();
        let known: Vec<(Link, Secret)> = known
            .filter(|(link, _): &(Link, _)| (link.game, &link.code) == (game, &code))
            .collect();
        if let Some((link, _)) = known.first() {
            invitation.link = link.clone();
        }
        let earlier = known
            .into_iter()
            .filter(|(link, _)| *link == invitation.link)
            .map(|(_, secret)| secret)
            .collect();
        if let Some(host) = &invitation.host {
            invitation.link.server = host.url.clone();
        }
        self.enter_room(invitation, earlier, None);
    }

    /// A fresh secret is saved before the server hears of it, so that a seat is never lost with it.
    fn enter_room(
        &mut self,
        invitation: Invitation,
        earlier: Vec<Secret>,
        create: Option<RoomTerms>,
    ) {
        let Invitation { link, secret, name, host } = invitation;
        let secret = match secret.map_or_else(Secret::fresh, Ok) {
            Ok(secret) => secret,
            Err(error) => {
                let text = tr!("A seat needs a secret, but {error}.", error);
                return self.effects.push(Effect::report(tr!("The room cannot be entered"), text));
            }
        };
        let visit = Visit { secret: secret.0.clone(), link: link.to_string() };
        self.effects
            .push(Effect::save(move |rooms: &mut RememberedRooms| rooms.add_visit(visit.clone())));
        let secrets = [vec![secret], earlier].concat();
        self.client = Some(Client::enter(link, secrets, name, create, self.wake.clone(), self.now));
        self.host = host;
        self.effects.push(Effect::Focus(Focus::Canvas));
        self.show_address();
    }
}
