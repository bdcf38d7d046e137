// Serves dist/ at the URL given as the argument and nowhere else, so that an address which
// ignores the sub-path fails here as it would on a static host.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const { hostname, port, pathname } = new URL(process.argv[2]);
const serveFile = sirv(fileURLToPath(new URL("../../dist", import.meta.url)), { dev: true });

createServer((request, response) => {
  if (request.url.startsWith(pathname)) {
    request.url = `/${request.url.slice(pathname.length)}`;
    serveFile(request, response);
  } else {
    response.writeHead(404).end();
  }
}).listen(Number(port), hostname);
