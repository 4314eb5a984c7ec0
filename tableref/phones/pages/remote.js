// Shows the screen that the laptop sends, and sends back which button was tapped. It knows no game.

import { $, Refused, ask, digits, element, pause, say, speak } from "./common.js";

const NOTE_MS = 2500;
const SETTLE_MS = 300; // Buttons that have just moved take no tap: it was aimed at what lay there before.

const drawn = new Map(); // What each part of the page was last drawn from.
let screen = null;
let waiting = new AbortController();
let groups = new Map(); // The groups of controls, by what each was drawn from.
let [noted, noteTimer, replayTimer] = [null, 0, 0];

const looksOf = (content) => JSON.stringify(content ?? null, (key, value) => (key === "tap" ? undefined : value));

// A part that is drawn again under a finger would lose its tap, so only parts that changed are.
function draw(id, content, make) {
  const from = looksOf(content);
  if (drawn.get(id) === from) return;
  drawn.set(id, from);
  $(id).hidden = !content;
  $(id).replaceChildren(...(content ? make(content).filter(Boolean) : []));
}

function drawControls(controls) {
  const top = (node) => node.getBoundingClientRect().top;
  const before = new Map([...groups.values()].map((node) => [node, top(node)]));
  groups = new Map(controls.map((it) => [looksOf(it), groups.get(looksOf(it)) ?? group(it)]));
  const nodes = [...groups.values()];
  for (const node of before.keys()) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, index) => before.has(node) || $("controls").insertBefore(node, $("controls").children[index]));
  for (const node of nodes.filter((it) => top(it) !== before.get(it))) {
    node.classList.add("settling");
    setTimeout(() => node.classList.remove("settling"), SETTLE_MS);
  }
}

const picture = (name) => `picture?${new URLSearchParams({ name })}`;
const text = (className, words) => words && element("p", { className }, words);

function button({ key, title, role = "", picture: name }, numbers = () => []) {
  const face = name && element("img", { src: picture(name), alt: "" });
  const made = element("button", { className: role }, face, element("bdi", {}, title));
  made.dataset.key = key;
  made.onclick = () => tap(made.dataset.tap, numbers());
  return made;
}

async function tap(id, numbers) {
  navigator.vibrate?.(15);
  try {
    await ask("tap", { body: JSON.stringify({ button: id, numbers }), patienceMs: 3000 });
  } catch {
    note(say("not_sent"));
  }
}

function note(words) {
  clearTimeout(noteTimer);
  Object.assign($("note"), { textContent: words, hidden: false });
  noteTimer = setTimeout(() => ($("note").hidden = true), NOTE_MS);
}

function scores({ sides, status }) {
  const name = (it) => element("bdi", { className: it.on_turn ? "name turn" : "name" }, it.name);
  const side = ({ players, score, place }) =>
    element(
      "div",
      { className: place === 1 ? "side won" : "side" },
      place && element("span", { className: "place" }, digits(place)),
      element("span", { className: "names" }, ...players.map(name)),
      element("b", {}, score),
    );
  return [...sides.map(side), text("muted", status)];
}

function counter({ title, value, least, most }) {
  const shown = element("output", { value: digits(value) });
  shown.dataset.value = value;
  const step = (by, sign, key) => {
    const made = element("button", { ariaLabel: `${title}: ${say(key)}` }, sign);
    made.onclick = () => {
      value = Math.min(most, Math.max(least, value + by));
      [shown.value, shown.dataset.value] = [digits(value), value];
    };
    return made;
  };
  const name = element("bdi", {}, title);
  return element("div", { className: "counter" }, name, step(-1, "−", "less"), shown, step(1, "+", "more"));
}

function group({ title, role = "", picture: name, counters = [], buttons }) {
  const counted = () => [...$("controls").querySelectorAll("output")].map((it) => Number(it.dataset.value));
  return element(
    "div",
    { className: `group ${role}` },
    name && element("img", { src: picture(name), alt: "" }),
    text("heading", title),
    ...counters.map(counter),
    buttons.length && element("div", { className: "row" }, ...buttons.map((it) => button(it, counted))),
  );
}

function finish({ title, frames, frame_ms: frameMs, order, margin }) {
  const stills = frames.map((it) => element("img", { src: picture(it.picture), alt: "", hidden: true }));
  const moment = element("p", { className: "heading" });
  const slider = element("input", { type: "range", max: frames.length - 1, value: 0, ariaLabel: title });
  const goTo = (index) => {
    stills.forEach((still, other) => (still.hidden = other !== index));
    [slider.value, moment.textContent] = [index, frames[index].moment];
  };
  const stopAt = (index) => (clearInterval(replayTimer), goTo(index));
  const place = ({ player, words, frame }) =>
    element(
      "button",
      { className: "side", disabled: frame === null, onclick: () => stopAt(frame) },
      element("bdi", {}, player),
      element("b", {}, words),
    );
  slider.oninput = () => stopAt(Number(slider.value));
  replayTimer = setInterval(() => goTo((Number(slider.value) + 1) % frames.length), frameMs);
  goTo(0);
  return [...stills, element("div", { className: "row" }, slider, moment), ...order.map(place), text("muted", margin)];
}

function* buttonsOf({ seat, controls }) {
  if (seat) yield seat;
  for (const it of controls) yield* it.buttons;
}

function show() {
  $("title").textContent = screen.title;
  draw("seat", screen.seat, (it) => [button(it)]);
  draw("scores", screen.scores, scores);
  draw("call", screen.call, ({ lines }) => lines.map((line, index) => text(index ? "muted" : "lead", line)));
  $("call").classList.toggle("foul", Boolean(screen.call?.is_foul));
  if (looksOf(screen.finish) !== drawn.get("finish")) clearInterval(replayTimer);
  draw("finish", screen.finish, finish);
  drawControls(screen.controls);
  const taps = new Map([...buttonsOf(screen)].map((it) => [it.key, it.tap]));
  for (const it of document.querySelectorAll("button[data-key]")) {
    it.dataset.tap = taps.get(it.dataset.key) ?? "";
    it.disabled = !it.dataset.tap;
  }
  if (noted !== null && screen.note && screen.note.count !== noted) note(screen.note.words);
  noted = screen.note?.count ?? 0;
}

function complain(key) {
  Object.assign($("fault"), { hidden: !key, textContent: key ? say(key) : "" });
  $("main").inert = $("seat").inert = Boolean(key);
}

let seen = "";
const askAgain = () => {
  seen = "";
  waiting.abort();
};
document.addEventListener("visibilitychange", () => document.hidden || askAgain());
await speak(askAgain);
for (;;) {
  waiting = new AbortController();
  try {
    const news = await ask("screen", { query: { seen }, signal: waiting.signal });
    complain(null);
    if (news) {
      screen = news;
      if (!waiting.signal.aborted) seen = news.version;
      show();
    }
  } catch (error) {
    if (error instanceof Refused) break;
    if (waiting.signal.aborted) continue;
    seen = "";
    complain("reconnecting");
    await pause();
  }
}
complain("refused");
$("main").hidden = $("seat").hidden = true;
