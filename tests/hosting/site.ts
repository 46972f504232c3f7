import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { freePorts, Nginx } from "../browser/support/nginx";
import { hostName, Server } from "../browser/support/server";

const shipped = readFileSync(new URL("../../packaging/nginx.conf", import.meta.url), "utf8");

/** The settings that the file's opening comment asks for, as flags. */
function flagsFor(site: string) {
  return [...site.matchAll(/^# +PARLOUR_(TRUST_PROXY|PUBLIC_URL)=(.+)$/gm)].flatMap(([, name, value]) => [
    `--${name.toLowerCase().replace("_", "-")}`,
    value,
  ]);
}

function makeCertificate(folder: string) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=${hostName}`;
  execFileSync("openssl", `${request} -keyout privkey.pem -out fullchain.pem`.split(" "), {
    cwd: folder,
    stdio: "pipe",
  });
}

/** Runs Parlour behind packaging/nginx.conf, with only its names, ports and certificate changed. */
export async function behindNginx(
  use: (site: { server: Server; url: string; plainUrl: string }) => Promise<void>,
) {
  const nginx = new Nginx();
  const [secure, plain] = await freePorts(2);
  const site = shipped
    .replace(/listen \[::\].*/g, "")
    .replace("listen 443", `listen 127.0.0.1:${secure}`)
    .replace("listen 80", `listen 127.0.0.1:${plain}`)
    .replaceAll("/etc/letsencrypt/live/school.example", nginx.folder)
    .replaceAll("https://school.example", `https://${hostName}:${secure}`)
    .replaceAll("school.example", hostName);

  const server = new Server([...flagsFor(site), "--metrics"]);
  try {
    await server.start();
    makeCertificate(nginx.folder);
    await nginx.start(site.replace(":8080;", `:${server.port};`));
    await use({
      server,
      url: `https://${hostName}:${secure}/games`,
      plainUrl: `http://${hostName}:${plain}/games`,
    });
  } finally {
    await nginx.dispose();
    await server.dispose();
  }
}
