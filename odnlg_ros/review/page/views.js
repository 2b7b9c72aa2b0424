// Values to elements. Text only ever becomes a text node, never markup.

export function el(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.flat().filter(Boolean));
  return node;
}

export function button(label, action, className = "") {
  const node = el("button", className, label);
  node.type = "button";
  node.addEventListener("click", action);
  return node;
}

const quiet = (text) => el("p", "quiet", text);
const bare = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ").trim();
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function place(source) {
  const seconds = Math.floor(source.start_s);
  const time = `at ${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const parts = [
    source.file,
    source.heading,
    "start_s" in source && time,
    source.page && `page ${source.page}`,
    source.line && `line ${source.line}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

// What a correction fails to do, in words; empty if it does all that it seems to.
export function shortfall(entry) {
  if (entry.silenced?.length) return `A ban silences “${entry.silenced.join(" ")}”`;
  if (entry.reworded) return "No sentence has just these words, so the nearest is silenced.";
  if (!entry.unmatched?.length) return "";
  const what = entry.count ? `“${entry.unmatched.join("”, “")}”` : "this";
  return `No sentence in the documents matches ${what}.`;
}

const warning = (entry) => shortfall(entry) && el("div", "warning", shortfall(entry));

function verdict(answer) {
  if (answer.approved) return el("span", "badge good", `Your answer, ${answer.approved.row}`);
  if (answer.declined) return el("span", "badge bad", "It has no answer");
  if (!answer.passages.length) return el("span", "badge", "A fixed phrase");
  return el("span", "badge", `From your documents, ${Math.round(answer.confidence * 100)}% sure`);
}

function answerActions(answer, act) {
  const { question, approved } = answer;
  const write = (label, style) => button(label, () => act.write([question], ""), style);
  if (approved) {
    const isListed = approved.texts.some((text) => bare(text) === bare(question));
    return [
      button("Rewrite", () => act.rewrite(approved), "main"),
      !isListed && write("This question needs another answer"),
    ];
  }
  if (!answer.passages.length) return [write("Write an answer", "main")];
  return [
    button("Approve", () => act.approve(question, answer.text), "main"),
    button("Rewrite", () => act.write([question], answer.text)),
  ];
}

function passageView(passage, act) {
  const lines = passage.sentences.map((sentence) =>
    el(
      "li",
      sentence.banned ? "banned" : sentence.said ? "said" : "",
      el("span", "text", sentence.text),
      sentence.banned
        ? el("span", "badge bad", "Banned")
        : button("Ban", () => act.ban(sentence.ban), "small"),
    ),
  );
  return el("figure", "", el("figcaption", "", place(passage.source)), el("ul", "passage", lines));
}

function topicView(topic) {
  const meter = el("meter");
  meter.value = topic.weight;
  const share = el("span", "share", `${Math.round(topic.weight * 100)}%`);
  return el("li", "", meter, share, el("span", "text", topic.words.slice(0, 6).join(", ")));
}

export function answerView(answer, act) {
  const { passages, topics } = answer;
  return [
    verdict(answer),
    el("blockquote", "", answer.text || "(It stays silent.)"),
    answer.approved && warning(answer.approved),
    answer.spoken !== answer.text && quiet(`Pronounced: ${answer.spoken}`),
    el("div", "actions", answerActions(answer, act)),
    passages.length && el("h3", "", "Where it read that"),
    ...passages.map((passage) => passageView(passage, act)),
    topics.length && el("h3", "", "Topics of the question"),
    topics.length && el("ul", "topics", topics.map(topicView)),
  ];
}

function row(className, parts, ...actions) {
  return el("li", className, el("div", "text", parts), el("div", "actions", actions));
}

const list = (rows, whenEmpty) => [rows.length ? el("ul", "rows", rows) : quiet(whenEmpty)];

export function visitorsView(visitors, answered, act) {
  if (!visitors.log) {
    return [
      quiet("Nothing that visitors say is kept unless you ask for it."),
      quiet("To see their questions here, give the robot a log file, and start this page with --log and that file."),
    ];
  }
  const rows = visitors.groups.map((group) => {
    const [first, ...others] = group.wordings;
    const parts = [
      el("strong", "", first),
      ...others.map((wording) => el("div", "", wording)),
      el("div", "quiet", `${counted(group.count, "time")}, last on ${group.last_day}`),
    ];
    const action = answered
      ? button("Check", () => act.ask(first), "small")
      : button("Answer", () => act.write(group.wordings, ""), "small");
    return row("", parts, action);
  });
  return list(rows, answered ? "No question has been answered yet." : "No question is waiting.");
}

export function answersView(entries, act) {
  const rows = entries.map((entry) =>
    row(
      "",
      [...entry.texts.map((text) => el("strong", "", text)), el("div", "typed", entry.value), warning(entry)],
      button("Edit", () => act.rewrite(entry), "small"),
      button("Remove", () => act.remove(entry), "small"),
    ),
  );
  return list(rows, "None yet. Ask a question, then approve or rewrite the answer.");
}

export function bansView(entries, act) {
  const rows = entries.map((entry) => {
    const summary = el("summary", "quiet", `Silences ${counted(entry.count, "sentence")}`);
    const effect = entry.count && el("details", "", summary, entry.examples.map(quiet));
    const remove = button("Remove", () => act.remove(entry), "small");
    return row("", [el("div", "typed", entry.texts[0]), effect, warning(entry)], remove);
  });
  return list(rows, "None yet.");
}

export function wordsView(entries, act) {
  const rows = entries.map((entry) =>
    row(
      "",
      [el("div", "", `${entry.texts.join(", ")} → ${entry.value}`)],
      button("Remove", () => act.remove(entry), "small"),
    ),
  );
  return list(rows, "None yet. Spell a word the way it should sound.");
}

export function removedView(items, act) {
  const kinds = { Question: "An answer", Ban: "A ban", Word: "A pronunciation" };
  const rows = items.map((item) => {
    const parts = [
      ...item.texts.map((text) => el("strong", "typed", text)),
      el("div", "typed", item.value),
      el("div", "quiet", `${kinds[item.role]}, until ${item.day}`),
    ];
    return row("", parts, button("Restore", () => act.restore(item), "small"));
  });
  return list(rows, "Nothing.");
}

export function problemsView({ fault, restorable, problems }, act) {
  const restore = restorable && button("Put the last good file back", act.restoreFile, "small");
  const heading = `The spreadsheet has ${counted(problems.length, "row")} to look at`;
  const items = problems.map((problem) => el("li", "", problem));
  return [
    fault && el("p", "", `${fault}. `, restore),
    problems.length && el("details", "", el("summary", "", heading), el("ul", "", items)),
  ];
}
