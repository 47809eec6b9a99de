//! A client's connection, which may outlive its requests as a WebSocket.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio::runtime::Handle;
use tokio::sync::OwnedSemaphorePermit;

use crate::counted::Counted;

/// How long a client may go on sending after its connection's last reply.
const LINGER: Duration = Duration::from_secs(30);

/// A connection's place among those that the server allows and counts.
type Admission = (OwnedSemaphorePermit, Counted);

/// It is empty only while it is being dropped.
pub(crate) struct Stream(Option<(TcpStream, Admission)>);

impl Stream {
    pub(crate) fn new(stream: TcpStream, admission: Admission) -> Stream {
        // It only makes small replies a little sooner.
        let _ = stream.set_nodelay(true);
        Stream(Some((stream, admission)))
    }

    fn poll<T>(
        &mut self,
        poll: impl FnOnce(Pin<&mut TcpStream>) -> Poll<io::Result<T>>,
    ) -> Poll<io::Result<T>> {
        match &mut self.0 {
            Some((stream, _)) => poll(Pin::new(stream)),
            None => Poll::Ready(Err(io::ErrorKind::NotConnected.into())),
        }
    }
}

/// Closing on a refused upload that is still arriving resets the connection, and the client would
/// see that in place of the answer.
impl Drop for Stream {
    fn drop(&mut self) {
        if let Some(((mut stream, admission), runtime)) =
            self.0.take().zip(Handle::try_current().ok())
        {
            runtime.spawn(async move {
                let _ = stream.shutdown().await;
                let _ = tokio::time::timeout(
                    LINGER,
                    tokio::io::copy(&mut stream, &mut tokio::io::sink()),
                )
                .await;
                drop(admission);
            });
        }
    }
}

impl AsyncRead for Stream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        into: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        self.poll(|stream| stream.poll_read(context, into))
    }
}

impl AsyncWrite for Stream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll(|stream| stream.poll_write(context, bytes))
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        self.poll(|stream| stream.poll_write_vectored(context, slices))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.poll(|stream| stream.poll_flush(context))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.poll(|stream| stream.poll_shutdown(context))
    }
}
