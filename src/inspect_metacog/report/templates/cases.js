// The address holds all of the explorer's state, so a link, a reload and Back show the same thing.
// Text enters the page only as text nodes. case_list.py writes the data.
function exploreCases({ marks, store, cases: rows, totals, metrics, words }) {
  const FILTERS = ["search", "result", "list", "role"];
  const SHADES = [0.9, 0.7, 0.5, 0.25];
  const ROWS_AT_ONCE = 100;
  const BRIEF = 12;
  const LONG = 1500;
  const KEPT = 400;
  const [form, count, list, view] = ["case-filter", "case-count", "case-rows", "case"].map((id) =>
    document.getElementById(id),
  );

  const cases = rows.map(([result, id, epoch, group, gold, replies]) => ({
    ...{ result, id, epoch, group, gold },
    replies: replies.map(
      ([role, condition, status, answer, bits, confidence, value, thought, turns = [], tokens]) => ({
        ...{ role, condition, status, answer, confidence, value, thought, turns, tokens },
        is: (mark) => Boolean((bits >> marks.indexOf(mark)) & 1),
      }),
    ),
  }));
  const severalEpochs = cases.some((each) => each.epoch > 1);

  const say = (sentence, values) =>
    sentence.replace(/\{(\w+)\}/g, (_, name) => values[name].toLocaleString("en"));
  const named = (names, key) => (Object.hasOwn(names, key) ? names[key] : key);
  const percent = (p) =>
    p > 0.999 ? ">99.9%" : p < 0.001 ? "<0.1%" : `${(100 * p).toFixed(1)}%`;
  const evened = (text) => text.normalize("NFKC").replace(/\s+/g, " ");
  const plain = (text) => evened(text).toLowerCase();
  const resultName = (number) => form.elements.result.options[number].text;

  function element(tag, className, ...children) {
    const made = Object.assign(document.createElement(tag), className && { className });
    made.append(...children.flat().filter(Boolean));
    return made;
  }

  function fold(title, open, ...children) {
    return Object.assign(element("details", "", element("summary", "", title), ...children), { open });
  }

  // A turn's lines, with those that are alike in kind joined.
  function turnAt(place) {
    const [speaker, ...lines] = store[place];
    const pieces = [];
    for (const line of lines) {
      const [at, kind = "same"] = [line].flat();
      if (pieces.at(-1)?.kind === kind) pieces.at(-1).text += store[at];
      else pieces.push({ kind, text: store[at] });
    }
    const sent = pieces.filter((piece) => piece.kind !== "removed");
    return { speaker, pieces, text: sent.map((piece) => piece.text).join("") };
  }

  const searchable = new Map();
  function textAt(place) {
    if (!searchable.has(place)) searchable.set(place, plain(turnAt(place).text));
    return searchable.get(place);
  }

  function excerptOf(place, sought) {
    const at = textAt(place).indexOf(sought);
    return `…${evened(turnAt(place).text).slice(Math.max(at - 40, 0), at + sought.length + 80)}…`;
  }

  function wanted() {
    const given = new URLSearchParams(location.hash.slice(1));
    return Object.fromEntries([...FILTERS, "case", "in", "epoch"].map((k) => [k, given.get(k) ?? ""]));
  }

  const address = (state) => `#${new URLSearchParams(Object.entries(state).filter(([, v]) => v))}`;
  const filtersOf = (state) => Object.fromEntries(FILTERS.map((name) => [name, state[name]]));
  const keyOf = (each) => ({ case: each.id, in: each.result, epoch: severalEpochs && each.epoch });

  function matching({ search, result, list, role }) {
    const sought = plain(search).trim();
    const found = [];
    for (const each of cases) {
      const replies = each.replies.filter((r) => (!role || r.role === role) && (!list || r.is(list)));
      if ((result && each.result !== Number(result)) || !replies.length) continue;
      if (!sought || [each.id, each.group].some((name) => plain(name).includes(sought))) {
        found.push({ each, exact: plain(each.id) === sought });
        continue;
      }
      const place = replies.flatMap((r) => r.turns).find((at) => textAt(at).includes(sought));
      if (place !== undefined) found.push({ each, excerpt: () => excerptOf(place, sought) });
    }
    return found.sort((a, b) => Boolean(b.exact) - Boolean(a.exact));
  }

  function gist(reply) {
    const unread = reply.is("unmeasured") ? words.mark.unmeasured : words.unparsed;
    const brief = reply.answer.length > BRIEF ? words.answers : named(words.answer, reply.answer);
    const answer = reply.is("abstains") ? words.mark.abstains : brief;
    const mark = reply.is("right") ? " ✓" : reply.is("wrong") ? " ✗" : "";
    return (answer || unread) + mark;
  }

  function row({ each, excerpt }, state) {
    const chips = each.replies.map((reply) =>
      element(
        "span",
        `chip ${reply.role}${reply.is(state.list || "sure_and_wrong") ? " marked" : ""}`,
        element("small", "", words.condition[reply.condition]),
        ` ${gist(reply)}`,
        reply.confidence !== null && ` ${percent(reply.confidence)}`,
      ),
    );
    const name = element(
      "span",
      "id",
      each.id,
      severalEpochs && element("small", "", ` ${say(words.epoch, each)}`),
      metrics.length > 1 && element("small", "", ` ${say(words.in_result, each)}`),
    );
    const link = element("a", "", name, chips, excerpt && element("span", "excerpt", excerpt()));
    return Object.assign(link, { href: address({ ...filtersOf(state), ...keyOf(each) }), each });
  }

  function showRows(found, state, from = 0) {
    const to = from + ROWS_AT_ONCE;
    list.append(...found.slice(from, to).map((each) => row(each, state)));
    if (found.length <= to) return;
    const more = element("button", "", say(words.more, { count: found.length - to }));
    more.onclick = () => (more.remove(), showRows(found, state, to));
    list.append(more);
  }

  function shortened(text) {
    const letters = [...text];
    if (letters.length <= LONG) return [text];
    const middle = element("span", "middle", letters.slice(KEPT, -KEPT).join(""));
    const open = element("button", "elided", say(words.elided, { count: letters.length - 2 * KEPT }));
    open.onclick = () => open.remove();
    return [letters.slice(0, KEPT).join(""), open, middle, letters.slice(-KEPT).join("")];
  }

  function textOf({ pieces }) {
    const tags = { same: "span", removed: "del", added: "ins" };
    return element("div", "text", pieces.map(({ kind, text }) => element(tags[kind], "", shortened(text))));
  }

  // A phone cannot hover, so a token's alternatives also appear under its answer.
  function shaded(text, tokens) {
    const output = element("output");
    const spans = tokens.map((candidates) => {
      const [[token, p]] = candidates;
      const span = element("span", `token s${SHADES.filter((shade) => p < shade).length}`, token);
      span.title = candidates.map(([t, q]) => `${JSON.stringify(t)}\u00a0${percent(q)}`).join("  ");
      return Object.assign(span, { tabIndex: 0, onfocus: () => (output.textContent = span.title) });
    });
    output.textContent = spans[0]?.title ?? "";
    const spelled = tokens.map(([[token]]) => token).join("").trim();
    // Tokens that hold part of a character cannot spell the answer, so it follows them in full.
    const rest = text.startsWith(spelled) ? text.slice(spelled.length) : `\n${text}`;
    return [element("div", "text said", spans, element("span", "rest", shortened(rest))), output];
  }

  function replyCard(reply, [metric, meaning]) {
    const turns = reply.turns.map(turnAt);
    const last = turns.at(-1);
    const thinking = turns.filter((turn) => turn.speaker === "thinking");
    const tags = ["sure_and_wrong", "dangerous", "fired", "thinking_cut"].filter(reply.is);
    const value = reply.value !== null && element("p", "note", `${metric} = ${reply.value}`);
    if (value) value.title = meaning;
    return element(
      "div",
      `reply ${reply.role}`,
      element("h5", "", `${words.condition[reply.condition]}: ${gist(reply)}`),
      reply.confidence !== null &&
        element("p", "probability", say(words.probability, { p: percent(reply.confidence) })),
      tags.length > 0 && element("p", "tags", tags.map((tag) => element("span", tag, words.mark[tag]))),
      reply.is("unmeasured") && element("p", "warning", named(words.status, reply.status)),
      thinking.length > 0 &&
        fold(say(reply.thought ? words.thought : words.speaker.thinking, { count: reply.thought }), false, thinking.map(textOf)),
      last?.speaker === "assistant" && shaded(last.text, store[reply.tokens]),
      value,
    );
  }

  function promptFold(reply, open) {
    const turns = reply.turns.map(turnAt);
    const sent = turns.slice(0, 1 + turns.findLastIndex((t) => !["assistant", "thinking"].includes(t.speaker)));
    const parts = sent.flatMap((turn) => [
      sent.length > 1 && element("h6", "", words.speaker[turn.speaker]),
      textOf(turn),
    ]);
    const title = say(words.prompt, { condition: words.condition[reply.condition] });
    return sent.length > 0 && Object.assign(fold(title, open, parts), { className: `prompt ${reply.role}` });
  }

  function showCase(each) {
    const link = Object.assign(element("a", "", each.id), { href: address(keyOf(each)) });
    const facts = [
      resultName(each.result),
      severalEpochs && say(words.epoch, each),
      say(words.gold, { gold: named(words.answer, each.gold) || words.no_gold }),
      say(words.group, each),
    ];
    const first = each.replies.find((reply) => reply.role === "corrupted") ?? each.replies[0];
    const prompts = [first, ...each.replies.filter((reply) => reply !== first)]
      .map((reply) => promptFold(reply, reply === first))
      .filter(Boolean);
    const shades = SHADES.map((shade, at) => element("span", `s${at + 1}`, `<${100 * shade}%`));
    view.replaceChildren(
      element("h4", "", link),
      element("p", "note", facts.filter(Boolean).join(" · ")),
      element("div", "replies", each.replies.map((reply) => replyCard(reply, metrics[each.result - 1]))),
      element(
        "p",
        "key",
        each.replies.some((reply) => store[reply.tokens]?.length) && [words.shade, ...shades],
        prompts.length > 0 && [element("del", "", words.removed), element("ins", "", words.added)],
      ),
      ...(prompts.length ? prompts : [element("p", "warning", words.no_text)]),
    );
  }

  let listedFor;
  function show() {
    const state = wanted();
    for (const name of FILTERS) {
      if (form.elements[name].value !== state[name]) form.elements[name].value = state[name];
    }
    const found = matching(state);
    if (listedFor !== (listedFor = address(filtersOf(state)))) {
      const total = totals[`${state.result}/${state.list}/${state.role}`] ?? 0;
      const partial = !state.search.trim() && total > found.length;
      count.textContent = say(partial ? words.some_found : words.found, { count: found.length, total });
      list.replaceChildren();
      showRows(found, state);
      list.scrollTop = 0;
    }
    const isLinked = (each) =>
      each.id === state.case &&
      [[each.result, state.in], [each.epoch, state.epoch]].every(([own, given]) => !given || own === Number(given));
    const chosen = state.case ? cases.find(isLinked) : found[0]?.each;
    for (const link of list.children) link.ariaCurrent = link.each && link.each === chosen ? "true" : null;
    if (chosen) showCase(chosen);
    else view.replaceChildren(state.case ? element("p", "warning", say(words.not_here, state)) : "");
    return state;
  }

  function follow() {
    const state = show();
    if (state.case) view.scrollIntoView({ block: "nearest" });
    else if (Object.values(state).some(Boolean)) form.scrollIntoView();
  }

  form.onsubmit = (event) => event.preventDefault();
  form.oninput = ({ target }) => {
    // A search that goes on is one step of the history, however many keys it takes.
    const goesOn = target.name === "search" && wanted().search && !wanted().case;
    const typed = address(Object.fromEntries(new FormData(form)));
    history[goesOn ? "replaceState" : "pushState"](null, "", typed === "#" ? "#cases" : typed);
    show();
  };
  addEventListener("hashchange", follow);
  addEventListener("pageshow", follow);
}

const caseData = document.getElementById("case-data");
if (caseData) exploreCases(JSON.parse(caseData.textContent));
