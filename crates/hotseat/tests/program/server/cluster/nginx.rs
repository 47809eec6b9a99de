//! nginx with the site that is shipped, unprivileged and in a folder of its own.

use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Child;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::daemon::Folder;
use super::wait_for;
use crate::support::Text;

const SITE: &str = include_str!("../../../../../../packaging/nginx.conf");
const MAIN: &str = "daemon off; worker_processes 2; pid pid; error_log error.log; events {}
    http {
        client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
        scgi_temp_path scgi; uwsgi_temp_path uwsgi; access_log off;
        include site.conf;
    }";

pub(super) struct Nginx {
    pub(super) address: String,
    master: Child,
    folder: Folder,
}

impl Nginx {
    pub(super) fn start(program: &Path, host: &str, servers: [&str; 2]) -> Nginx {
        let address = TcpListener::bind((host, 0)).unwrap().local_addr().unwrap().to_string();
        let changes = [
            ("10.0.0.1:8080", servers[0]),
            ("10.0.0.2:8080", servers[1]),
            ("listen 80;", &format!("listen {address};")),
            ("/var/log/nginx/", ""),
        ];
        let site = changes.iter().fold(SITE.to_owned(), |site, (from, to)| {
            assert!(site.contains(from), "the site has no {from}");
            site.replace(from, to)
        });
        let folder = Folder::new();
        fs::write(folder.path().join("site.conf"), site).unwrap();
        fs::write(folder.path().join("nginx.conf"), MAIN).unwrap();
        let mut command = folder.command(program);
        let master = command.args(["-c", "nginx.conf", "-p"]).arg(folder.path()).spawn().unwrap();
        let mut nginx = Nginx { address, master, folder };
        wait_for("nginx", || {
            assert_eq!(nginx.master.try_wait().unwrap(), None, "{:?}", nginx.read("error.log"));
            // It is written once nginx listens.
            nginx.folder.path().join("pid").exists().then_some(())
        });
        nginx
    }

    pub(super) fn read(&self, log: &str) -> Text {
        Text(fs::read_to_string(self.folder.path().join(log)).unwrap_or_default())
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        // Killed outright, it would leave its workers behind.
        if let Ok(None) = self.master.try_wait() {
            let _ = kill(Pid::from_raw(self.master.id().cast_signed()), Signal::SIGTERM);
            let _ = self.master.wait();
        }
    }
}
