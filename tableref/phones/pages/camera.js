// Films the table, and posts the frames with the times at which they were taken.
// One request is under way at a time, with all the frames since the last: so they arrive in order, and a
// slow round trip costs none of them.

import { $, Refused, ask, element, pause, say, sleep, speak } from "./common.js";

const WANTED = { facingMode: "environment", width: 1280, height: 720, frameRate: 30 };
// What is given up as the network falls behind, and at how much lag. The size never changes, since the
// referee would have to look at the table afresh.
const LEVELS = [
  { quality: 0.8, every: 1 },
  { quality: 0.65, every: 1, lagMs: 900 },
  { quality: 0.5, every: 1, lagMs: 900 },
  { quality: 0.35, every: 1, lagMs: 900 },
  { quality: 0.35, every: 2, lagMs: 1800 },
  { quality: 0.35, every: 3, lagMs: 1800 },
  { quality: 0.35, every: 6, lagMs: 1800 },
];
const CALM_LAG_MS = 800; // A frame waits two round trips, so 200 ms of jitter each way stays within this.
const CALM_MS = 4000; // Of little lag, before a level is taken back.
const KEPT_MS = 3000; // An older frame is too late to be called.
const MOST_FRAMES = 30; // In a batch. The server's limits are no lower.
const MOST_BYTES = 2_000_000;
const STALLED_MS = 4000; // With no frame for this long, the camera is opened again.
const ADVICE_MS = 2500;
const ADVISING_MS = 120_000; // The laptop pays for each look, so advice ends when the view is good, or by then.

const video = $("video");
const canvas = document.createElement("canvas");
const pen = canvas.getContext("2d", { alpha: false });
const queue = []; // Shots that the laptop has not confirmed, oldest first.
let run = null; // A name for one opening of the camera. Null while it is closed.
let [isWanted, isOpening, state, fault, advice] = [false, false, "connecting", null, null];
let [level, changedAt, calmSince, count, filmedAt, adviseUntil] = [0, 0, 0, 0, 0, 0];
let wakeSender = () => {};
let wakeLock = null;

function show() {
  $("welcome").hidden = isWanted;
  $("filming").hidden = !isWanted;
  $("fault").hidden = !fault;
  $("fault").textContent = fault ? say(fault) : "";
  const isFilming = state === "filming";
  const weak = LEVELS[level].every > 1 ? "fewer" : "coarser";
  $("state").textContent = say(isFilming && level ? weak : state);
  $("state").classList.toggle("good", isFilming && !level);
  const lines = advice?.length === 0 ? [["good_view"]] : (advice ?? []);
  const line = ([key, number]) =>
    element("p", { className: `panel ${key === "good_view" ? "good" : "asking"}` }, say(key, number));
  $("advice").replaceChildren(...(isFilming ? lines.map(line) : []));
  $("check").disabled = !isFilming || performance.now() < adviseUntil;
}

function closeCamera() {
  video.srcObject?.getTracks().forEach((track) => track.stop());
  [video.srcObject, run, queue.length] = [null, null, 0];
}

async function openCamera() {
  if (isOpening) return;
  isOpening = true;
  closeCamera();
  try {
    video.srcObject = await navigator.mediaDevices.getUserMedia({ video: WANTED });
    await video.play();
    if (!isWanted) return closeCamera();
    const mine = (run = String(Math.random()).slice(2));
    const next = (now, frame) => {
      if (run !== mine) return;
      video.requestVideoFrameCallback(next);
      shoot(frame.captureTime ?? now);
    };
    video.requestVideoFrameCallback(next);
  } catch (error) {
    // A camera that has run before may only be busy with a call, and is tried again.
    if (error.name === "NotAllowedError") stop("denied");
    else if (!filmedAt) stop("no_camera");
  } finally {
    isOpening = false;
    filmedAt &&= performance.now();
  }
}

function shoot(taken) {
  const now = (filmedAt = performance.now());
  if (state === "idle" || state === "taken") return;
  while (queue.length && now - queue[0].queued > KEPT_MS) queue.shift();
  adapt(now, queue.length ? now - queue[0].queued : 0);
  if (count++ % LEVELS[level].every) return;
  if (canvas.width !== video.videoWidth || canvas.height !== video.videoHeight) {
    [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
  }
  pen.drawImage(video, 0, 0);
  // Not toBlob, which Chromium puts off until the page is idle.
  const text = atob(canvas.toDataURL("image/jpeg", LEVELS[level].quality).split(",")[1]);
  const jpeg = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) jpeg[index] = text.charCodeAt(index);
  queue.push({ taken, jpeg, queued: performance.now() });
  wakeSender();
}

function adapt(now, lag) {
  if (lag > CALM_LAG_MS) calmSince = now;
  const lower = LEVELS[level + 1];
  if (lower && lag > lower.lagMs && now - changedAt > lower.lagMs / 3) [level, changedAt] = [level + 1, now];
  else if (level && now - calmSince > CALM_MS) [level, calmSince] = [level - 1, now];
}

function nextBatch() {
  let bytes = 0;
  return queue.slice(0, MOST_FRAMES).filter((shot) => (bytes += shot.jpeg.length) <= MOST_BYTES);
}

// With no frames it only asks whether any are wanted.
async function keepSending() {
  for (;;) {
    if (!queue.length) await Promise.race([new Promise((resolve) => (wakeSender = resolve)), pause()]);
    if (!run) continue;
    const [batch, before] = [nextBatch(), `${state} ${$("state").dataset.level}`];
    const shots = batch.map((shot) => `${shot.taken.toFixed(2)}:${shot.jpeg.length}`).join();
    try {
      const body = new Blob(batch.map((shot) => shot.jpeg));
      ({ state } = await ask("frames", { query: { run, shots }, body }));
      while (batch.includes(queue[0])) queue.shift();
    } catch (error) {
      if (error instanceof Refused) stop("refused");
      state = "reconnecting";
      await pause();
    }
    $("state").dataset.level = level;
    if (before !== `${state} ${level}`) show();
  }
}

async function keepAdvising() {
  for (;;) {
    await sleep(ADVICE_MS);
    if (state !== "filming" || !adviseUntil) continue;
    advice = (await ask("advice").catch(() => null)) ?? advice;
    if (advice?.length === 0) adviseUntil = 0;
    else if (performance.now() > adviseUntil) [advice, adviseUntil] = [null, 0];
    show();
  }
}

function checkTheView() {
  [advice, adviseUntil] = [null, performance.now() + ADVISING_MS];
  show();
}

// A browser gives the lock up whenever the page is hidden.
async function stayAwake() {
  wakeLock = await navigator.wakeLock?.request("screen").catch(() => null);
  $("asleep").hidden = Boolean(wakeLock);
  if (!isWanted) wakeLock?.release();
}

function start() {
  if (!video.requestVideoFrameCallback || !navigator.mediaDevices) return stop("too_old");
  sessionStorage.setItem("filming", "yes");
  [isWanted, fault, state, filmedAt] = [true, null, "connecting", 0];
  checkTheView();
  stayAwake();
  openCamera();
}

function stop(reason = null) {
  sessionStorage.removeItem("filming");
  [isWanted, fault, state] = [false, reason, "connecting"];
  closeCamera();
  wakeLock?.release();
  show();
}

document.addEventListener("visibilitychange", () => {
  if (!isWanted) return;
  if (document.hidden) return closeCamera();
  stayAwake();
  openCamera();
});
setInterval(() => {
  const isStalled = !run || (filmedAt && performance.now() - filmedAt > STALLED_MS);
  if (isWanted && !document.hidden && isStalled) openCamera();
}, STALLED_MS / 2);

// Safari may give the lock only after a touch, which a page that has just been reloaded has not had.
document.addEventListener("pointerup", () => isWanted && !$("asleep").hidden && stayAwake());

const speaking = speak(show);
$("start").onclick = () => speaking.then(start);
await speaking;
$("stop").onclick = () => stop();
$("check").onclick = checkTheView;
keepSending();
keepAdvising();
if (!isWanted && sessionStorage.getItem("filming")) start();
