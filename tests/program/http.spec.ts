import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { ask, dial, expect, head, Line, MiB, metric, outcomeOf, picture, test } from "./support";

const pages = ["/", "/rose", "/bingo", "/r/ktrbmw"];
const scriptIn = (html: string) => html.match(/<script type="module" src="(.+?)"/)[1];

test("pages and their assets are built in, compressed and cached", async ({ server }) => {
  for (const path of pages) {
    const page = await ask(server, "GET", path);
    expect(page.headers, path).toMatchObject({
      "content-type": "text/html; charset=utf-8",
      "cache-control": "no-cache",
    });
    expect(page.text).toContain('<base href="/">');
  }
  const script = `/${scriptIn((await ask(server, "GET", "/")).text)}`;
  const plain = await ask(server, "GET", script, { headers: { "Accept-Encoding": "br, gzip;q=0" } });
  const packed = await ask(server, "GET", script, { headers: { "Accept-Encoding": "deflate, gzip" } });
  expect(gunzipSync(packed.bytes).equals(plain.bytes)).toBe(true);
  expect(packed.headers).toMatchObject({
    "content-type": "text/javascript; charset=utf-8",
    "content-encoding": "gzip",
    "cache-control": "public, max-age=31536000, immutable",
    vary: "Accept-Encoding",
  });
});

test("what is not there is 404: a page for a person, JSON for a script", async ({ server }) => {
  const lost = await ask(server, "GET", "/chess", { headers: { Accept: "text/html" } });
  expect([lost.status, lost.text]).toEqual([404, expect.stringContaining('id="app"')]);
  for (const request of ["GET /chess", "GET /assets/old.js", "GET /api/v2/rooms", "GET rooms", "PUT /rose"]) {
    expect(await outcomeOf(server, ...request.split(" ")), request).toBe("404 not_found");
  }
});

test("--pages serves a folder afresh, and nothing outside it", async ({ serve, folder }) => {
  const server = await serve();
  await server.kill();
  writeFileSync(join(folder, "secret.html"), "secret");
  writeFileSync(join(server.data, "index.html"), "first {{base}}");
  await server.start(["--pages", server.data]);
  expect((await ask(server, "GET", "/")).text).toBe("first /");
  writeFileSync(join(server.data, "index.html"), "second");
  expect((await ask(server, "GET", "/")).text).toBe("second");

  const outside = encodeURIComponent(join(folder, "secret"));
  for (const path of [`/${outside}`, "/assets/..%2Fparlour.db", "/assets/../parlour.db", "/parlour.db"]) {
    expect(await outcomeOf(server, "GET", path), path).toBe("404 not_found");
  }
});

test("a posted secret is drawn as the same QR code, and is not cached", async ({ server }) => {
  const secret = "http://school.example/r/BCDFGH#member=abc";
  const posted = await ask(server, "POST", "qr.svg", { body: secret });
  expect(posted.text).toBe((await ask(server, "GET", `qr.svg?text=${encodeURIComponent(secret)}`)).text);
  expect(posted.headers).toMatchObject({ "content-type": "image/svg+xml", "cache-control": "no-store" });
  for (const body of ["", "x".repeat(513)])
    expect(await outcomeOf(server, "POST", "qr.svg", { body })).toBe("400 bad_request");
});

test("every answer has the safety headers, and pages a strict policy", async ({ server }) => {
  for (const path of ["/", "server", "qr.svg?text=a", "/nothing"]) {
    const { headers } = await ask(server, "GET", path);
    expect(headers).toMatchObject({
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
      "referrer-policy": "same-origin",
      "content-security-policy": expect.stringMatching(/^default-src 'none';.* frame-ancestors 'none'$/),
    });
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*|http/);
    expect(headers).not.toHaveProperty("access-control-allow-origin");
  }
  expect((await ask(server, "GET", "/")).headers["content-security-policy"]).toContain(
    `connect-src 'self' ws://127.0.0.1:${server.port} wss://127.0.0.1:${server.port};`,
  );
  const host = await server.createRoom({ game: "rose" });
  const sheet = await ask(server, "GET", `rooms/${host.code.toLowerCase()}/export.csv`, host);
  expect(sheet.headers).toMatchObject({
    "cache-control": "no-store",
    "content-disposition": `attachment; filename="parlour-${host.code}.csv"`,
  });
  const workbook = `rooms/${host.code}/export.xlsx`;
  expect((await ask(server, "GET", workbook, host)).headers).toMatchObject({
    "content-type": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "content-disposition": `attachment; filename="parlour-${host.code}.xlsx"`,
  });
  expect(await outcomeOf(server, "GET", workbook, await server.join(host.code, "Ana"))).toBe("403 host_only");
});

test("another site's page is refused, over HTTP and on a socket", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  const create = (Origin: string) =>
    outcomeOf(server, "POST", "rooms", {
      json: { game: "rose" },
      headers: { Origin, Host: "parlour.test:81" },
    });
  expect(await create("http://parlour.test:81")).toBe("201");
  for (const origin of [
    "http://parlour.test",
    "http://parlour.test:81.other.test",
    "http://other.test:81",
    "null",
  ]) {
    expect(await create(origin), origin).toBe("403 bad_origin");
  }
  expect(await outcomeOf(server, "GET", "/rose", { headers: { Origin: "http://other.test" } })).toBe("200");
  await expect(Line.open(server, host.code, { origin: "http://other.test" })).rejects.toThrow("403");
  await Line.enter(server, host, { origin: `http://127.0.0.1:${server.port}` });
});

test("the address to share is the one that the page was opened on", async ({ server }) => {
  const { code, token } = await server.createRoom({ game: "rose" });
  const link = async (headers) =>
    (await ask(server, "GET", `rooms/${code}/view`, { token, headers })).json.room.join_url;
  expect(await link({ Host: "Parlour.test:81" })).toBe(`http://parlour.test:81/r/${code}`);
  expect(await link({ Host: "parlour.test", "X-Forwarded-Host": "other.test" })).toBe(
    `http://parlour.test/r/${code}`,
  );
  expect(await link({ Host: '"><script>' })).toBe(`http://127.0.0.1:${server.port}/r/${code}`);
});

test("under a sub-path all works, whether or not the proxy strips it", async ({ serve }) => {
  const server = await serve("--public-url", "https://school.example/games");
  const host = await server.createRoom({ game: "rose" });
  for (const prefix of ["", "/games"]) {
    for (const path of pages)
      expect((await ask(server, "GET", prefix + path)).text).toContain('<base href="/games/">');
    const script = scriptIn((await ask(server, "GET", prefix || "/")).text);
    expect(await outcomeOf(server, "GET", `${prefix}/${script}`)).toBe("200");
    expect(await outcomeOf(server, "GET", `${prefix}/api/v1/qr.svg?text=a`)).toBe("200");
    expect((await ask(server, "GET", `${prefix}/api/v1/server`)).json.addresses).toEqual([
      "https://school.example/games",
    ]);

    const line = await Line.greet(server, host, { origin: "https://school.example" }, prefix);
    expect((await line.next("view")).room.join_url).toBe(`https://school.example/games/r/${host.code}`);
  }
});

test("a bad body names its fault and changes nothing", async ({ server }) => {
  const { code, token } = await server.createRoom({ game: "rose", solo: true });
  const view = async () => ({ ...(await ask(server, "GET", `rooms/${code}/view`, { token })).json, now: 0 });
  const before = await view();
  for (const [path, body, fault] of [
    ["rooms", "", "not valid JSON"],
    ["rooms", "[]", "must be an object"],
    ["rooms", '{"game":"chess"}', "chess"],
    ["rooms", '{"game":"rose","solo":"yes"}', "solo"],
    ["rooms", '{"game":"rose","rejoin":"never"}', "rejoin"],
    [`rooms/${code}/seats`, "{}", "name"],
    [`rooms/${code}/seats`, Buffer.from('{"name":"Zo\xeb"}', "latin1"), "UTF-8"],
    [`rooms/${code}/commands`, '{"type":"choose"', "not valid JSON"],
    [`rooms/${code}/commands`, '{"type":"dance"}', "dance"],
    [`rooms/${code}/commands`, '{"type":"guess","letter":5}', "letter"],
    [`rooms/${code}/commands`, '{"type":"lock","on":true,"n":"1"}', "n"],
    [`rooms/${code}/queries`, "null", ""],
  ]) {
    const { outcome, json } = await ask(server, "POST", path, { token, body });
    expect([outcome, json.error.message], String(body)).toEqual([
      "400 bad_request",
      expect.stringContaining(fault),
    ]);
  }
  expect(await outcomeOf(server, "GET", `rooms/${code}/view?after=soon`, { token })).toBe("400 bad_request");
  expect(await outcomeOf(server, "GET", `rooms/${code}/socket`)).toBe("400 bad_request");
  expect(await view()).toEqual(before);
});

test("what is not HTTP gets a 400 and is closed", async ({ server }) => {
  for (const bytes of [
    "\x16\x03\x01 hello\r\n\r\n",
    head("GET /%zz", "Connection: close"),
    head("GET /%ff", "Connection: close"),
    head("POST /api/v1/rooms", "Content-Length: -1"),
    head("POST /api/v1/rooms", "Content-Length: 2", "Transfer-Encoding: chunked"),
    head("POST /api/v1/rooms", "Transfer-Encoding: chunked", "Content-Length: 2"),
    head("POST /api/v1/rooms", "Transfer-Encoding: gzip"),
    `${head("POST /api/v1/rooms", "Transfer-Encoding: chunked")}zz\r\n`,
  ]) {
    const wire = await dial(server, bytes);
    await wire.closed;
    expect(wire.heard, bytes).toMatch(/^HTTP\/1.1 400 .*Connection: close.*"bad_request"/s);
  }
});

test("HEAD has no body, and requests sent together are answered in order", async ({ server }) => {
  const wire = await dial(
    server,
    head("HEAD /") + head("GET /nothing") + head("GET /healthz", "Connection: close"),
  );
  await wire.closed;
  expect(wire.heard.match(/HTTP\/1.1 \d+/g)).toEqual(["HTTP/1.1 200", "HTTP/1.1 404", "HTTP/1.1 200"]);
  expect(wire.heard).toContain(`Content-Length: ${(await ask(server, "GET", "/")).bytes.length}\r\n`);
  expect(wire.heard).not.toContain("<html");
});

test("Expect: 100-continue is answered, unless the body would be refused", async ({ server }) => {
  const upload = (size: number) =>
    dial(server, head("POST /api/v1/lists", "Expect: 100-continue", `Content-Length: ${size}`));
  const small = await upload(5);
  await expect.poll(() => small.heard).toBe("HTTP/1.1 100 Continue\r\n\r\n");
  small.socket.write("otter");
  await expect.poll(() => small.heard).toContain('"items":["otter"]');

  const large = await upload(6 * MiB);
  await expect.poll(() => large.heard).toMatch(/^HTTP\/1.1 413/);
});

test("a client that reads only after sending too much still gets its 413", async ({ server }) => {
  const wire = await dial(server, head("POST /api/v1/lists", `Content-Length: ${30 * MiB}`));
  wire.socket.pause();
  expect(await new Promise((sent) => wire.socket.write(Buffer.alloc(30 * MiB), sent))).toBeFalsy();
  wire.socket.resume();
  await wire.closed;
  expect(wire.heard).toMatch(/^HTTP\/1.1 413.*at most 5 MiB/s);
});

test("a long poll waits for a change, and lets go when its client does", async ({ server }) => {
  const host = await server.createRoom({ game: "rose" });
  const { version } = await host.view();
  const target = `/api/v1/rooms/${host.code}/view?after=${version}`;
  const leaver = await dial(server, head(`GET ${target}`, `Authorization: Bearer ${host.token}`));
  const poll = ask(server, "GET", target, host);
  await ask(server, "GET", "/healthz");
  leaver.socket.end();
  await leaver.closed;
  expect(leaver.heard).toBe("");

  await host.send({ type: "lock", on: true });
  expect((await poll).json.room.locked).toBe(true);
});

test("a picture goes by its content and comes back with a fixed type", async ({ server }) => {
  const { code, token } = await server.createRoom({ game: "bingo" });
  const path = `rooms/${code}/background`;
  const headers = { "Content-Type": "text/html" };
  expect(await outcomeOf(server, "PUT", path, { token, body: "<svg/>" })).toBe("400 bad_picture");
  expect(await outcomeOf(server, "PUT", path, { token, body: "" })).toBe("400 bad_picture");
  expect(await outcomeOf(server, "PUT", path, { token, body: picture(MiB), headers })).toBe("204");
  const fetched = await ask(server, "GET", path);
  expect([fetched.headers["content-type"], fetched.bytes.equals(picture(MiB))]).toEqual(["image/png", true]);
  expect(await outcomeOf(server, "DELETE", path, { token })).toBe("204");
  expect(await outcomeOf(server, "GET", path)).toBe("404 not_found");
});

test("metrics count what happened, and are off unless asked for", async ({ server, serve }) => {
  const host = await server.createRoom({ game: "rose" });
  const line = await Line.enter(server, host);
  await line.command({ type: "lock", on: true });
  await expect.poll(() => metric(server, "parlour_sockets")).toBe(1);
  expect(await metric(server, "parlour_moves_total")).toBe(1);
  expect((await ask(server, "GET", "/metrics")).text).toContain(
    'parlour_http_responses_total{status="201"} 1\n',
  );
  expect(await outcomeOf(await serve(), "GET", "/metrics")).toBe("404 not_found");
});
