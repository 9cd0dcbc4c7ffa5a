// One phone's way to the server, which a test can spoil.

import { once } from "node:events";
import { createServer, request } from "node:http";

/**
 * Its signal is "good", "none", or "deaf": taps arrive, but neither their replies nor a stream do.
 * With "pages" a page still loads, as it must for a reload, but no call gets through.
 */
export async function openSignal(test, club) {
  let signal = "good";
  const relay = createServer((asked, answer) => {
    const { method, url, headers } = asked;
    const hangUp = () => answer.destroy();
    if (signal === "none" || (signal === "deaf" && url.includes("/stream"))) return hangUp();
    if (signal === "pages" && url.startsWith("/api/")) return hangUp();
    const onward = request(club.address + url, { method, headers, agent: false }, (reply) => {
      if (signal === "deaf" && method === "POST") return hangUp();
      reply.on("error", hangUp).pipe(answer.writeHead(reply.statusCode, reply.headers));
    });
    answer.on("close", () => onward.destroy());
    asked.pipe(onward.on("error", hangUp));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  test.after(() => relay.close().closeAllConnections());
  return {
    address: `http://127.0.0.1:${relay.address().port}`,
    is: (kind) => signal === kind,
    become(kind) {
      signal = kind;
      if (kind !== "good") relay.closeAllConnections();
    },
  };
}
