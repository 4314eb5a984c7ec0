// What both pages need: their words in three languages, requests, and staying awake.

const LANGUAGES = { en: "English", fa: "فارسی", vi: "Tiếng Việt" };
const RETRY_MS = 700;

export const $ = (id) => document.getElementById(id);
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// The code is old, or the window has removed this phone. Trying again is no use.
export class Refused extends Error {}

// Many phones are left in English whatever their owners speak, so English yields to the window's language.
const own = navigator.language.slice(0, 2);
const usual = own in LANGUAGES && own !== "en" ? own : document.documentElement.lang;
export let language = localStorage.getItem("language") ?? usual;
let words;

export async function ask(name, { query = {}, body, signal, patienceMs = 8000 } = {}) {
  const call = new AbortController();
  const timer = setTimeout(() => call.abort(), patienceMs);
  signal?.addEventListener("abort", () => call.abort());
  try {
    const response = await fetch(`${name}?${new URLSearchParams({ ...query, language })}`, {
      method: body === undefined ? "GET" : "POST",
      body,
      signal: call.signal,
    });
    if (response.status === 403) throw new Refused();
    if (!response.ok) throw new Error(await response.text());
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}

export const pause = () => sleep(RETRY_MS);
export const digits = (number) => number.toLocaleString(language, { useGrouping: false });
export const say = (key, number = 0) => words[key][language].replace("{number}", digits(number));

// Strings become text nodes, so a name is never taken for mark-up.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export async function speak(onChange) {
  while (!(words = await ask("words.json").catch(() => null))) await pause();
  const chooser = $("language");
  const translate = () => {
    Object.assign(document.documentElement, { lang: language, dir: language === "fa" ? "rtl" : "ltr" });
    for (const node of document.querySelectorAll("[data-say]")) node.textContent = say(node.dataset.say);
    chooser.ariaLabel = say("language");
  };
  chooser.append(...Object.entries(LANGUAGES).map(([code, name]) => new Option(name, code)));
  chooser.value = language;
  chooser.onchange = () => {
    localStorage.setItem("language", (language = chooser.value));
    translate();
    onChange();
  };
  translate();
}
