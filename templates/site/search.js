// Search as you type. Users' text only ever goes into text nodes.
(() => {
  const root = document.documentElement.dataset.root;
  const form = document.querySelector(".search");
  const input = form.querySelector("input");
  const panel = form.querySelector(".found");
  const status = panel.querySelector("[role=status]");
  const list = panel.querySelector("[role=listbox]");
  const WORD = /[\p{L}\p{N}\p{M}]+(?:['’][\p{L}]+)?/gu;
  const UNACCENTED = { ł: "l", ø: "o", đ: "d", ß: "ss", æ: "ae", œ: "oe", ı: "i" };
  const FILLER = new Set("a an the is are do does i my how what who when of to in on can".split(" "));
  const MOST = 12;
  let entries, loading, active = 0;

  const plain = (word) => word.toLowerCase().normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "").replace(/[łøđßæœı]/g, (letter) => UNACCENTED[letter]);
  const words = (text) => (text.match(WORD) || []).map(plain);

  // Everything that a word might be the plural of, and the word itself.
  const singulars = (word) => word.length < 4 ? [word] : [
    word, word.replace(/s$/, ""), word.replace(/(?<=[sxzho])es$/, ""),
    word.replace(/zzes$/, "z"), word.replace(/ies$/, "y"), word.replace(/ves$/, "f"),
  ];

  // 1 for the same word, less for one that starts with it or (in unspaced scripts) holds it.
  function matcher(typed) {
    const forms = new Set(singulars(typed));
    const unspaced = /[\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7af]/.test(typed);
    const known = new Map();
    return (word) => {
      if (!known.has(word)) {
        const same = singulars(word).some((form) => forms.has(form));
        known.set(word, same ? 1 : word.startsWith(typed) || (unspaced && word.includes(typed)) ? 0.5 : 0);
      }
      return known.get(word);
    };
  }

  function score(entry, matchers) {
    const best = (match, among) => among.reduce((most, word) => Math.max(most, match(word)), 0);
    const inName = (name) => matchers.reduce((sum, match) => sum + best(match, name), 0)
      * (10 + 20 / Math.max(name.length, matchers.length));
    let total = Math.max(inName(entry.names[0]), ...entry.names.slice(1).map((name) => inName(name) * 0.6));
    for (const match of matchers) {
      const hits = entry.words.reduce((sum, word) => sum + match(word), 0);
      if (!hits && !best(match, entry.names.flat())) return 0;
      total += Math.min(hits, 3) * 0.3;
    }
    return total + entry.weight;
  }

  function highlighted(tag, text, matchers) {
    const element = document.createElement(tag);
    let end = 0;
    for (const found of text.matchAll(WORD)) {
      if (!matchers.some((match) => match(plain(found[0])))) continue;
      const mark = Object.assign(document.createElement("mark"), { textContent: found[0] });
      element.append(text.slice(end, found.index), mark);
      end = found.index + found[0].length;
    }
    element.append(text.slice(end));
    return element;
  }

  function excerpt(text, matchers) {
    const hit = [...text.matchAll(WORD)].find((found) => matchers.some((match) => match(plain(found[0]))));
    const start = hit && hit.index > 60 ? text.lastIndexOf(" ", hit.index - 35) + 1 : 0;
    const end = text.indexOf(" ", start + 130);
    return (start ? "…" : "") + (end < 0 ? text.slice(start) : text.slice(start, end) + "…");
  }

  function option(entry, matchers, index) {
    const link = Object.assign(document.createElement("a"), { href: root + entry.url, id: `-result-${index}`, tabIndex: -1 });
    link.setAttribute("role", "option");
    const within = Object.assign(document.createElement("small"), { textContent: entry.within });
    link.append(highlighted("b", entry.title, matchers), " ", within, highlighted("span", excerpt(entry.text, matchers), matchers));
    return link;
  }

  function choose(index) {
    const options = [...list.children];
    active = (index + options.length) % (options.length || 1);
    options.forEach((each, place) => each.setAttribute("aria-selected", place === active));
    if (options.length) input.setAttribute("aria-activedescendant", options[active].id);
    else input.removeAttribute("aria-activedescendant");
    options[active]?.scrollIntoView({ block: "nearest" });
  }

  function open(shown) {
    panel.hidden = !shown;
    input.setAttribute("aria-expanded", shown && list.children.length > 0);
  }

  // The index is fetched on first use, as a script, since a page on a disk can fetch nothing else.
  const load = () => loading ??= new Promise((done) => {
    document.head.append(Object.assign(document.createElement("script"), { src: `${root}assets/search-index.js`, onload: done }));
  }).then(() => {
    entries = window.hatrackIndex.map((entry) => ({
      ...entry, names: [entry.title, ...(entry.also || [])].map(words), words: words(entry.text),
    }));
  });

  async function search() {
    await load();
    const typed = words(input.value).slice(0, 12);
    const telling = typed.filter((word) => !FILLER.has(word));
    const matchers = (telling.length ? telling : typed).map(matcher);
    const found = !matchers.length ? [] : entries.map((entry) => [score(entry, matchers), entry])
      .filter(([points]) => points > 0).sort(([a], [b]) => b - a);
    list.replaceChildren(...found.slice(0, MOST).map(([, entry], index) => option(entry, matchers, index)));
    list.hidden = !found.length;
    status.textContent = found.length > MOST ? `The best ${MOST} of ${found.length} results`
      : found.length ? `${found.length} result${found.length > 1 ? "s" : ""}` : "Nothing matches. Try fewer words.";
    open(typed.length > 0);
    choose(0);
  }

  input.addEventListener("focus", search);
  input.addEventListener("input", search);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      open(input.value !== "");
      choose(active + step);
    } else if (event.key === "Escape" || event.key === "Tab") open(false);
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!entries) await search();
    list.children[active]?.click();
  });
  document.addEventListener("click", (event) => {
    if (event.target !== input) open(false);
    if (list.contains(event.target)) input.blur();
  });
  document.addEventListener("keydown", (event) => {
    const typing = event.target.closest("input, select, textarea");
    if ((event.key === "/" && !typing) || (event.key === "k" && (event.ctrlKey || event.metaKey))) {
      event.preventDefault();
      input.focus();
      input.select();
    }
  });
})();
