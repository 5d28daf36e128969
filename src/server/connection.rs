//! One WebSocket, from its hello to its end.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use tokio::time::{MissedTickBehavior, interval, timeout};
use tokio_tungstenite::tungstenite;

use super::hub::Admission;
use super::limits::{Allowance, PATIENCE};
use super::open_room::Membership;
use super::shared::Server;
use crate::net::{Code, Hello, Refusal, Reply};

const HEARTBEAT: Duration = Duration::from_secs(2);
/// How long a client that is refused is given to read why.
const LAST_WORD: Duration = Duration::from_secs(1);

enum End {
    /// The client has left, or no longer answers.
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<axum::Error> for End {
    fn from(error: axum::Error) -> Self {
        match error.into_inner().downcast_ref() {
            Some(tungstenite::Error::Capacity(_)) => Refusal::TooLarge.into(),
            _ => Self::Gone,
        }
    }
}

pub struct Connection {
    pub socket: WebSocket,
    pub address: IpAddr,
}

impl Connection {
    pub async fn serve(mut self, server: &Server, code: Code) {
        let end = match self.enter(server, code).await {
            Ok(Admission::Member(mut membership)) => {
                let Err(end) = self.converse(server, &mut membership).await;
                membership.leave(server.now()).await;
                end
            }
            Ok(Admission::Glance(state)) => {
                let welcome =
                    Reply::Welcome { seat: None, secret: None, has_site: server.site.is_some() };
                return self.end_with(&[welcome, Reply::State(state)]).await;
            }
            Err(end) => end,
        };
        if let End::Refused(refusal) = end {
            self.refuse(refusal).await;
        }
    }

    pub async fn refuse(self, refusal: Refusal) {
        tracing::info!(address = %self.address, "sent away: {refusal}");
        self.end_with(&[Reply::Refused(refusal)]).await;
    }

    async fn end_with(mut self, replies: &[Reply]) {
        let _ = timeout(LAST_WORD, async {
            for reply in replies {
                let _ = self.reply(reply).await;
            }
            let _ = self.send(Message::Close(None)).await;
            // A socket that is closed with something unread throws away what it had to send.
            while let Some(Ok(_)) = self.socket.recv().await {}
        })
        .await;
    }

    async fn enter(&mut self, server: &Server, code: Code) -> Result<Admission, End> {
        let hello = match timeout(PATIENCE, self.socket.recv()).await {
            Ok(Some(Ok(Message::Text(text)))) => Hello::read(&text)?,
            Ok(Some(Ok(Message::Close(_))) | None) | Err(_) => return Err(End::Gone),
            Ok(Some(Err(error))) => return Err(error.into()),
            Ok(Some(_)) => return Err(Refusal::Malformed.into()),
        };
        Ok(server.hub.admit(&code, hello, self.address, server.now()).await?)
    }

    async fn converse(
        &mut self,
        server: &Server,
        membership: &mut Membership,
    ) -> Result<std::convert::Infallible, End> {
        let has_site = server.site.is_some();
        self.reply(&Reply::Welcome { seat: membership.seat, secret: membership.secret, has_site })
            .await?;
        let mut heard = Instant::now();
        let mut allowance = Allowance::new(heard);
        let mut heartbeat = interval(HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                message = self.socket.recv() => {
                    let message = message.ok_or(End::Gone)??;
                    heard = Instant::now();
                    self.take(message, server, membership, &mut allowance).await?;
                }
                Some(packet) = membership.packets.recv() => {
                    self.send(Message::Binary(packet)).await?;
                }
                Ok(()) = membership.state.changed() => {
                    let state = membership.state.borrow_and_update().clone();
                    self.send(Message::Text(state)).await?;
                }
                farewell = &mut membership.farewell => {
                    return Err(farewell.unwrap_or(Refusal::Stopped).into());
                }
                _ = heartbeat.tick() => {
                    if heard.elapsed() > PATIENCE {
                        return Err(End::Gone);
                    }
                    // A page never sees a ping, and a hidden page answers nothing else.
                    self.reply(&Reply::Heartbeat).await?;
                    self.send(Message::Ping(Default::default())).await?;
                }
            }
        }
    }

    async fn take(
        &mut self,
        message: Message,
        server: &Server,
        membership: &Membership,
        allowance: &mut Allowance,
    ) -> Result<(), End> {
        let is_text = matches!(message, Message::Text(_));
        if !allowance
            .spend(if is_text { Allowance::TEXT } else { Allowance::PACKET }, Instant::now())
        {
            return Err(Refusal::TooFast.into());
        }
        match message {
            Message::Text(text) => {
                let request = serde_json::from_str(&text).map_err(|_| Refusal::Malformed)?;
                if membership.handle(&request, server.now()).await.is_err() {
                    self.reply(&Reply::NotStored).await?;
                }
            }
            Message::Binary(packet) => membership.relay(packet).await,
            Message::Close(_) => return Err(End::Gone),
            Message::Ping(_) | Message::Pong(_) => {}
        }
        Ok(())
    }

    async fn reply(&mut self, reply: &Reply) -> Result<(), End> {
        self.send(Message::text(serde_json::to_string(reply).unwrap_or_default())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        match timeout(PATIENCE, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(End::Gone),
        }
    }
}
