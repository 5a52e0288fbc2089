// Opens the lobby, or with a seat's secret after the "#", that seat's connection.
import { $, fill, h, warn } from "./dom.js";
import { drawBoard } from "./board.js";
import { Hand } from "./hand.js";
import { openLobby } from "./lobby.js";

const NO_SEAT = 4404;

// A redraw between press and release would swallow the click, so messages wait for it.
let released;
addEventListener("pointerdown", () => {
  released = new Promise((resolve) => {
    addEventListener("click", resolve, { once: true });
    setTimeout(resolve, 400);
  });
});

function sit(token) {
  let socket, screen;
  const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  const hand = new Hand(token, send, () => {
    const focused = document.activeElement.id;
    drawBoard(screen, hand);
    hand.draw();
    if (focused) $(focused)?.focus({ preventScroll: true });
  });

  function receive(message) {
    if (message.type === "rulebook") fill("rulebook", message.text.trim().split("\n\n").map(paragraph));
    if (message.type === "error") warn(message.message);
    if (message.type === "advice") hand.advise(message);
    if (message.type === "screen") {
      warn(null);
      screen = message;
      $("game").hidden = false;
      hand.update(screen);
    }
  }

  function connect() {
    socket = new WebSocket(`ws://${location.host}/seats/${encodeURIComponent(token)}`);
    socket.onmessage = async ({ data }) => {
      await released;
      receive(JSON.parse(data));
    };
    socket.onclose = ({ code, reason }) => {
      warn(code === NO_SEAT ? reason : "The connection dropped. Trying again…");
      if (code === NO_SEAT) openLobby();
      else setTimeout(connect, 1000);
    };
  }
  connect();
}

// The rulebook is Markdown, but has only headings, tables and paragraphs.
function paragraph(text) {
  const marks = text.match(/^#+ /)?.[0];
  if (marks) return h(`h${marks.length - 1}`, {}, text.slice(marks.length));
  return h(text.startsWith("|") ? "pre" : "p", {}, text.replaceAll("**", ""));
}

$("open-rules").onclick = () => $("rules").showModal();
$("open-scores").onclick = () => $("scores").scrollIntoView({ behavior: "smooth", block: "center" });
$("alert").onclick = () => warn(null);
addEventListener("hashchange", () => location.reload());
if (location.hash) sit(location.hash.slice(1));
else openLobby();
