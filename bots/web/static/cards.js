// Draws the same neutral card that Slack and WeCom are sent.

import { make, t } from "./dom.js";

const LONG_LABEL = 14;

/**
 * `attachment(n)` is the address of block n's chart or file.
 * `press(button, {choice, typed})` resolves to a notice for the person who pressed, or to nothing.
 */
export function drawCard(card, { attachment, press, notice }) {
  return make(
    `article.card.${card.tone}`,
    { lang: card.language },
    make("h3", {}, card.title),
    card.status && make("p.status", {}, card.status),
    card.blocks.map((block, place) => BLOCKS[block.kind](block, attachment(place))),
    card.buttons.length > 0 && controls(card, press),
    make("p.notice", { role: "status" }, notice),
    card.footer && make("footer", {}, card.footer),
  );
}

const BLOCKS = {
  text: ({ text, style }) => make(style === "code" ? "pre" : `p.text.${style}`, {}, text),

  facts: ({ items, prominent }) =>
    make(
      prominent ? "dl.figures" : "dl.facts",
      {},
      items.map(([label, value]) => make("div", {}, make("dt", {}, label), make("dd", {}, value))),
    ),

  grid(grid) {
    const cells = (tag, texts) =>
      texts.map((text, column) => {
        const kind = grid.numeric_columns.includes(column) ? "number" : text.length > 24 ? "long" : "";
        return make(`${tag}.${kind}`, {}, text);
      });
    const rows = grid.rows.map((row, place) => {
      const marks = ["red", "bold"].filter((mark) => grid[`${mark}_rows`].includes(place));
      return make(["tr", ...marks].join("."), {}, cells("td", row));
    });
    const head = make("thead", {}, make("tr", {}, cells("th", grid.headings)));
    return make("div.grid", { tabIndex: 0 }, make("table", {}, head, make("tbody", {}, rows)));
  },

  chart: ({ title }, url) =>
    make(
      "a.chart",
      { href: url, target: "_blank", title: t("open_chart", { title }) },
      make("img", { src: url, alt: title, width: 1008, height: 567, loading: "lazy" }),
    ),

  file: ({ name }, url) => make("a.file", { href: url }, t("download", { name })),
};

function controls(card, press) {
  const area = make("fieldset.controls");
  const select = card.selection && selection(card.selection);
  const run = async (button, typed) => {
    area.disabled = true;
    await press(button, { choice: select?.value || null, typed: typed || null });
    area.disabled = false;
  };
  const buttons = card.buttons.map((button) =>
    make(
      `button.button.${button.verb === "say" ? "option" : button.style}`,
      { onclick: () => (button.asks_for ? askFirst(area, row, button, run) : run(button)) },
      button.label,
    ),
  );
  const stacked = card.buttons.some((button) => button.verb === "say" && button.label.length > LONG_LABEL);
  const choice = select && make("label", {}, card.selection.label, select);
  const row = make(stacked ? "div.buttons.stacked" : "div.buttons", {}, choice, buttons);
  area.append(row);
  return area;
}

function selection({ placeholder, options }) {
  const all = [["", placeholder], ...options];
  return make("select", {}, all.map(([value, label]) => make("option", { value }, label)));
}

function askFirst(area, row, button, run) {
  const input = make("input", { placeholder: button.asks_for, ariaLabel: button.asks_for, maxLength: 2000 });
  const onsubmit = (event) => {
    event.preventDefault();
    run(button, input.value.trim());
  };
  const back = make("button.button", { type: "button", onclick: () => area.replaceChildren(row) }, t("cancel"));
  const go = make(`button.button.${button.style}`, {}, button.label);
  area.replaceChildren(make("form.buttons", { onsubmit }, input, go, back));
  input.focus();
}
