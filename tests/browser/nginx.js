// A real nginx on loopback, in a folder of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { answers, freePort, until, which } from "./harness.js";

/** `site` gives the contents of the `http` block, for the address to listen on. */
export async function startNginx(context, site) {
  const folder = mkdtempSync(join(tmpdir(), "nginx-"));
  chmodSync(folder, 0o755);
  const listen = `127.0.0.1:${await freePort()}`;
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder}/${kind};`);
  const config = `daemon off; pid ${folder}/pid; events {} http { access_log off; ${paths.join(" ")} ${site(listen)} }`;
  writeFileSync(`${folder}/nginx.conf`, config);
  const nginx = spawn(which("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  context.after(async () => {
    nginx.kill();
    await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  });
  await until(() => answers(`http://${listen}`), "nginx");
  return `http://${listen}`;
}
