// Talks to `odnlg review`, and keeps the page in step with it.

import * as views from "/views.js";

const TOAST_MS = 10000;
const $ = (id) => document.getElementById(id);
const show = (id, nodes) => $(id).replaceChildren(...nodes.filter(Boolean));
const sentence = (text) => text.replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1));

let asked = "";
let shown = "";
let approved = [];
let editing = null; // The approved answer that the editor is changing, if any.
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
  if (!reply.ok) throw new Error(sentence(body.error));
  return body;
}

function toast(className, ...children) {
  clearTimeout(toastTimer);
  const close = () => ($("toast").hidden = true);
  show("toast", [...children, views.button("Close", close, "small")]);
  Object.assign($("toast"), { className, hidden: false });
  if (className !== "error") toastTimer = setTimeout(close, TOAST_MS);
}

const reporting = (action) => (...values) =>
  action(...values).catch((error) => toast("error", views.el("span", "", error.message)));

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
  show("problems", views.problemsView(corrections));
  show("answers", views.answersView(corrections.answers, act));
  show("bans", views.bansView(corrections.bans, act));
  show("words", views.wordsView(corrections.words, act));
}

async function change(action, values, done) {
  showCorrections(await call(action, values));
  const undo = reporting(() => change("undo", {}, "Undone."));
  toast("", views.el("span", "", done), action !== "undo" && views.button("Undo", undo, "small"));
  reporting(async () => {
    if (asked) await ask(asked);
    await loadVisitors();
  })();
}

const put = (role, texts, value, done, was = []) => change("put", { role, texts, value, was }, done);

function openEditor(questions, answer, entry) {
  editing = entry;
  $("editor-questions").value = questions.join("\n");
  $("editor-answer").value = answer;
  $("editor-error").textContent = "";
  const choices = approved.map((other, number) => new Option(other.texts[0], number));
  $("editor-existing").replaceChildren(new Option("Or use an answer you have approved…", ""), ...choices);
  $("editor-existing").hidden = Boolean(entry) || !choices.length;
  $("editor").showModal();
  $("editor-answer").focus();
}

const act = {
  ask: reporting((question) => {
    $("question").value = question;
    $("ask").scrollIntoView({ block: "nearest" });
    return ask(question);
  }),
  approve: reporting((question, answer) => put("Question", [question], answer, "Approved.")),
  ban: reporting((passage) => put("Ban", [passage], "", "Banned. The robot will not say that.")),
  remove: reporting((role, entry) => change("remove", { role, text: entry.texts[0] }, "Removed.")),
  write: (questions, answer) => openEditor(questions, answer, null),
  rewrite: (entry) => openEditor(entry.texts, entry.value, entry),
};

function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    reporting(action)(form);
  });
}

onSubmit($("ask"), () => ask($("question").value.trim()));

onSubmit($("new-ban"), async (form) => {
  await put("Ban", [form.elements.passage.value], "", "Banned.");
  form.reset();
});

onSubmit($("new-word"), async (form) => {
  await put("Word", [form.elements.word.value], form.elements.spoken.value, "Saved.");
  form.reset();
});

onSubmit($("editor").querySelector("form"), async () => {
  const questions = $("editor-questions").value.split("\n");
  const answer = $("editor-answer").value;
  const chosen = approved[$("editor-existing").value];
  const joined = chosen?.value === answer ? chosen : null;
  const entry = editing ?? joined;
  try {
    const texts = [...(joined?.texts ?? []), ...questions];
    await put("Question", texts, answer, "Saved.", entry ? [...entry.texts, entry.value] : []);
    $("editor").close();
  } catch (error) {
    $("editor-error").textContent = error.message; // What was typed stays.
  }
});

$("editor-existing").addEventListener("change", (event) => {
  const chosen = approved[event.target.value];
  if (chosen) $("editor-answer").value = chosen.value;
});
$("editor-cancel").addEventListener("click", () => $("editor").close());
$("which").addEventListener("change", reporting(loadVisitors));

// The spreadsheet may have been edited in another window meanwhile.
const loadCorrections = reporting(async () => {
  const corrections = await call("corrections");
  if (!$("editor").open) showCorrections(corrections);
});
addEventListener("focus", loadCorrections);
addEventListener("hashchange", () => location.reload());
await loadCorrections();
await reporting(loadVisitors)();
