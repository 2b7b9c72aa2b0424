// Talks to `odnlg review`, and keeps the page in step with it.

import * as views from "/views.js";

const TOAST_MS = 10000;
const $ = (id) => document.getElementById(id);
const show = (id, nodes) => $(id).replaceChildren(...nodes.filter(Boolean));
const sentence = (text) => text.replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1));

let asked = "";
let shown = "";
let approved = [];
let draft; // Of the open editor: the answer that it changes, its choices, and how it began.
const underWay = new Set();
let toastTimer;

async function call(action, values = {}) {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Token": location.hash.slice(1) },
    body: JSON.stringify(values),
  };
  const reply = await fetch(`/api/${action}`, request).catch(() => {
    throw new Error("odnlg review has stopped. Start it again, and open the address it prints.");
  });
  const body = await reply.json();
  if (!reply.ok) throw Object.assign(new Error(sentence(body.error)), { overruling: body.overruling });
  return body;
}

function toast(className, ...children) {
  clearTimeout(toastTimer);
  const close = () => ($("toast").hidden = true);
  show("toast", [...children, views.button("Close", close, "small")]);
  Object.assign($("toast"), { className, hidden: false });
  if (className !== "error") toastTimer = setTimeout(close, TOAST_MS);
}

function showError(error) {
  const overrule = reporting(() => change(error.overruling, "Saved."));
  const offer = error.overruling?.length && views.button("Use mine instead", overrule, "small");
  toast("error", views.el("span", "", error.message), offer);
}

const reporting = (action) => (...values) => action(...values).catch(showError);

async function ask(question) {
  show("answer", views.answerView(await call("ask", { question }), act));
  asked = question;
}

async function loadVisitors() {
  const isAnswered = () => document.querySelector("#which :checked").value === "answered";
  const answered = isAnswered();
  const visitors = await call("visitors", { answered });
  if (answered !== isAnswered()) return;
  $("which").hidden = !visitors.log;
  show("visitors", views.visitorsView(visitors, answered, act));
}

function showCorrections(corrections) {
  // Redrawn for nothing as the window gains focus, a button would miss its click.
  if (JSON.stringify(corrections) === shown) return;
  shown = JSON.stringify(corrections);
  approved = corrections.answers;
  $("file").textContent = corrections.file;
  show("problems", views.problemsView(corrections, act));
  show("answers", views.answersView(corrections.answers, act));
  show("bans", views.bansView(corrections.bans, act));
  show("words", views.wordsView(corrections.words, act));
  show("removed-rows", views.removedView(corrections.removed, act));
  $("removed").hidden = !corrections.removed.length;
}

const refreshAnswers = reporting(async () => {
  if (asked) await ask(asked);
  await loadVisitors();
});

// An edit with no version adds a correction, and one with no texts removes it.
const edit = (role, texts, value = "", { place = "", version = "" } = {}) => ({ role, texts, value, place, version });

// Returns whether it was made; the same change is not sent again while it is under way.
async function change(edits, done, isUndo = false) {
  const key = JSON.stringify(edits);
  if (underWay.has(key)) return false;
  underWay.add(key);
  try {
    const { corrections, undo } = await call("change", { edits });
    showCorrections(corrections);
    const entries = [...corrections.answers, ...corrections.bans];
    const saved = entries.find((entry) => entry.version === undo[0]?.version);
    const shortfall = saved ? views.shortfall(saved) : "";
    const said = shortfall ? `It is in the file, but take care. ${shortfall}` : done;
    const takeBack = reporting(() => change(undo, "Undone.", true));
    const offer = undo.length && !isUndo && views.button("Undo", takeBack, "small");
    toast(shortfall && "error", views.el("span", "", undo.length ? said : "That was so already."), offer);
    return true;
  } catch (error) {
    if (isUndo) error.overruling = [];
    await loadCorrections();
    throw error;
  } finally {
    underWay.delete(key);
    refreshAnswers();
  }
}

const typed = () => `${$("editor-questions").value}\0${$("editor-answer").value}`;
const hasDraft = () => $("editor").open && typed() !== draft.began;

function tellEditor(message, overruling = []) {
  $("editor-error").textContent = message;
  $("editor-overrule").hidden = !overruling.length;
  draft.overruling = overruling;
}

function openEditor(questions, answer, entry) {
  $("editor-questions").value = questions.join("\n");
  $("editor-answer").value = answer;
  draft = { entry, choices: approved, began: typed() };
  tellEditor("");
  const choices = approved.map((other, number) => new Option(other.texts[0], number));
  $("editor-existing").replaceChildren(new Option("Or use an answer you have approved…", ""), ...choices);
  $("editor-existing").hidden = Boolean(entry) || !choices.length;
  $("editor").showModal();
  $("editor-answer").focus();
}

async function saveDraft(edits) {
  try {
    if (await change(edits, "Saved.")) $("editor").close();
  } catch (error) {
    tellEditor(error.message, error.overruling); // What was typed stays.
  }
}

const act = {
  ask: reporting((question) => {
    $("question").value = question;
    $("ask").scrollIntoView({ block: "nearest" });
    return ask(question);
  }),
  approve: reporting((question, answer) => change([edit("Question", [question], answer)], "Approved.")),
  ban: reporting((passage) => change([edit("Ban", [passage])], "Banned. The robot will not say that.")),
  remove: reporting((entry) => change([edit(entry.role, [], "", entry)], "Removed.")),
  restore: reporting((item) => change([edit(item.role, item.texts, item.value)], "Restored.")),
  restoreFile: reporting(async () => {
    showCorrections(await call("restore_file"));
    await refreshAnswers();
  }),
  write: (questions, answer) => openEditor(questions, answer, null),
  rewrite: (entry) => openEditor(entry.texts, entry.value, entry),
};

// The first click redraws the page, so the second would land on another row's button.
addEventListener(
  "click",
  (event) => {
    if (event.detail < 2 || !event.target.closest("button")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    reporting(action)(form);
  });
}

onSubmit($("ask"), () => ask($("question").value.trim()));

onSubmit($("new-ban"), async (form) => {
  if (await change([edit("Ban", [form.elements.passage.value])], "Banned.")) form.reset();
});

onSubmit($("new-word"), async (form) => {
  const { word, spoken } = form.elements;
  if (await change([edit("Word", [word.value], spoken.value)], "Saved.")) form.reset();
});

onSubmit($("editor").querySelector("form"), () => {
  const questions = $("editor-questions").value.split("\n");
  const answer = $("editor-answer").value;
  const chosen = draft.choices[$("editor-existing").value];
  const joined = chosen?.value === answer ? chosen : undefined;
  const texts = [...(joined?.texts ?? []), ...questions];
  return saveDraft([edit("Question", texts, answer, draft.entry ?? joined)]);
});

$("editor-overrule").addEventListener("click", () => saveDraft(draft.overruling));
$("editor").addEventListener("input", () => tellEditor("")); // The offer was for the text as it was.
$("editor-existing").addEventListener("change", (event) => {
  const chosen = draft.choices[event.target.value];
  if (chosen) $("editor-answer").value = chosen.value;
});
$("editor-cancel").addEventListener("click", () => $("editor").close());

// A browser lets a page refuse `cancel` only once running, so Escape is stopped at the key too.
function keepDraft(event) {
  if (!hasDraft()) return;
  event.preventDefault();
  $("editor-error").textContent = "Press Save to keep what you have typed, or Cancel to discard it.";
}
$("editor").addEventListener("cancel", keepDraft);
addEventListener("keydown", (event) => event.key === "Escape" && keepDraft(event));
addEventListener("beforeunload", (event) => hasDraft() && event.preventDefault());
$("which").addEventListener("change", reporting(loadVisitors));

// The spreadsheet may have been edited in another window meanwhile.
const loadCorrections = reporting(async () => showCorrections(await call("corrections")));
addEventListener("focus", loadCorrections);
addEventListener("hashchange", () => location.reload());
await loadCorrections();
await reporting(loadVisitors)();
