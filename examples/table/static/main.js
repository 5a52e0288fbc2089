// Opens the lobby, or with a seat's secret after the "#", that seat's connection.
import { drawBoard, revealQuestion, revealTarget } from "./board.js";
import { drawDock, runClock } from "./dock.js";
import { $, fill, keepingFocus, warn } from "./dom.js";
import { Hand } from "./hand.js";
import { openLobby } from "./lobby.js";
import { markdown } from "./markdown.js";
import { isTimed } from "./prompts.js";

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
  const hand = new Hand(token, send, () => keepingFocus($("prompt"), () => {
    drawBoard(screen, hand);
    drawDock(screen, hand);
    revealTarget();
  }));
  $("sort").onclick = () => hand.change(() => (hand.kept.byRank = !hand.kept.byRank));
  $("ask-hint").onclick = () => send({ type: "hint" });
  $("arrange").onclick = () => send({ type: "arrange", choice: hand.kept.choice });

  function receive(message) {
    if (message.type === "rulebook") fill("rulebook", markdown(message.text));
    if (message.type === "advice") hand.advise(message);
    if (message.type === "hint") fill("hint", message.text);
    if (message.type === "arranged") hand.change(() => hand.arrange(message));
    if (message.type === "error") {
      hand.movedAt = null;
      warn(message.message);
    }
    if (message.type === "screen") {
      const newQuestion = isTimed(message) && message.version !== screen?.version;
      warn(null);
      if (message.version !== screen?.version) fill("hint", null);
      screen = message;
      $("game").hidden = false;
      hand.update(screen);
      runClock(screen);
      if (newQuestion) revealQuestion();
      if (newQuestion || screen.view.hands) $("readings").close();
    }
  }

  function connect() {
    socket = new WebSocket(`ws://${location.host}/seats/${encodeURIComponent(token)}`);
    socket.onopen = () => (hand.movedAt = null);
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

$("open-rules").onclick = () => $("rules").showModal();
$("open-scores").onclick = () => $("scores").scrollIntoView({ behavior: "smooth", block: "center" });
$("alert").onclick = () => warn(null);
addEventListener("hashchange", () => location.reload());
if (location.hash) sit(location.hash.slice(1));
else openLobby();
