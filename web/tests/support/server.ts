import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Program } from "./program";

/** `hotseat serve` on loopback, with a data folder of its own. */
export class Server {
  readonly dataDir = mkdtempSync(join(tmpdir(), "hotseat-web-"));
  url = "";
  ownerLink = "";
  #program?: Program;

  /** After a stop it takes the same port again. */
  async start(): Promise<void> {
    const listen = this.url ? new URL(this.url).host : "127.0.0.1:0";
    this.#program = new Program("serve", "--listen", listen, "--data-dir", this.dataDir);
    this.url = await this.#program.says(/Listening on (http:\/\/[\d.:]+)\S*\s/);
    this.ownerLink ||= await this.#program.says(/(http\S+#owner=\S+)\s/);
  }

  async stop(): Promise<void> {
    await this.#program?.stop();
  }

  async restart(): Promise<void> {
    await this.stop();
    await this.start();
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
