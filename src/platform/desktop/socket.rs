//! A WebSocket, on a thread of its own that ends with it.

use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use crate::language::{in_this_language, tr};
use crate::platform::message::MOST_UNREAD;
use crate::platform::{Closed, Message, Waker};

const PATIENCE: Duration = Duration::from_secs(10);
/// Enough for the longest game of Checkers that the rules allow.
const LARGEST: usize = 256 << 10;

type Received = Result<Message, Closed>;

/// What has been sent is still delivered after it is dropped.
pub struct Socket {
    outbox: UnboundedSender<Message>,
    inbox: Receiver<Received>,
}

impl Socket {
    /// `wake` is called for each text, and at the end. Binary messages wait for the next frame.
    pub fn open(url: &str, wake: &Waker) -> Self {
        let (outbox, departures) = unbounded_channel();
        let (arrivals, inbox) = mpsc::sync_channel(MOST_UNREAD);
        let (url, wake) = (url.to_owned(), wake.clone());
        let work = move || {
            if let Err(error) = run(&url, departures, &arrivals, &wake) {
                let _ = arrivals.try_send(Err(Closed(error.root_cause().to_string())));
            }
            wake();
        };
        // With no thread the inbox is closed, and `receive` says so.
        let _ = std::thread::Builder::new().name("socket".into()).spawn(in_this_language(work));
        Self { outbox, inbox }
    }

    /// It may be called before the socket has opened.
    pub fn send(&self, message: Message) {
        let _ = self.outbox.send(message);
    }

    pub fn receive(&self) -> Result<Option<Message>, Closed> {
        match self.inbox.try_recv() {
            Ok(arrival) => arrival.map(Some),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(Closed(tr!("the connection was closed").into())),
        }
    }
}

fn run(
    url: &str,
    departures: UnboundedReceiver<Message>,
    arrivals: &SyncSender<Received>,
    wake: &Waker,
) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(converse(url, departures, arrivals, wake))
}

async fn converse(
    url: &str,
    mut departures: UnboundedReceiver<Message>,
    arrivals: &SyncSender<Received>,
    wake: &Waker,
) -> anyhow::Result<()> {
    let config = WebSocketConfig::default()
        .read_buffer_size(4 << 10)
        .max_frame_size(Some(LARGEST))
        .max_message_size(Some(LARGEST));
    let sends_at_once = true;
    let connecting = tokio_tungstenite::connect_async_with_config(url, Some(config), sends_at_once);
    let (mut socket, _) = timeout(PATIENCE, connecting).await??;
    loop {
        tokio::select! {
            departure = departures.recv() => {
                let message = match departure {
                    Some(Message::Text(text)) => tungstenite::Message::text(text),
                    Some(Message::Binary(bytes)) => tungstenite::Message::binary(bytes),
                    None => return Ok(timeout(PATIENCE, socket.close(None)).await??),
                };
                // The other end may have left a last word, which is still to be read.
                let _ = timeout(PATIENCE, socket.send(message)).await?;
            }
            arrival = socket.next() => match arrival.context(tr!("the connection was closed"))?? {
                tungstenite::Message::Text(text) => {
                    arrivals.try_send(Ok(Message::Text(text.to_string())))?;
                    wake();
                }
                tungstenite::Message::Binary(bytes) => {
                    arrivals.try_send(Ok(Message::Binary(bytes.into())))?;
                }
                tungstenite::Message::Close(_) => bail!(tr!("the connection was closed")),
                _ => {}
            },
        }
    }
}
