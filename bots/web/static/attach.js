// The files that wait beside the text box: picked, dropped or pasted.

import { byId, make, t } from "./dom.js";
import { upload } from "./server.js";

const MEGABYTE = 1024 * 1024;

export class Attachments {
  #waiting = []; // Each is {file, id, persona}; the last two once it has been uploaded.

  /** `limits` gives the session's, and `complain` shows or clears a problem. */
  constructor(limits, complain) {
    this.limits = limits;
    this.complain = complain;
    byId("attach").onclick = () => byId("picker").click();
    byId("picker").onchange = ({ target }) => {
      this.add(target.files);
      target.value = ""; // So that the same file can be picked again.
    };
    byId("text").onpaste = (event) => {
      // Cells copied from a spreadsheet come as text and as a picture, and are meant as text.
      if (!event.clipboardData.files.length || event.clipboardData.types.includes("text/rtf")) return;
      event.preventDefault();
      this.add(event.clipboardData.files);
    };
    const hover = (isOver) => byId("composer").classList.toggle("dropping", isOver);
    document.ondragover = (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      hover(true);
    };
    document.ondragleave = () => hover(false);
    document.ondrop = (event) => {
      hover(false);
      if (!event.dataTransfer.files.length) return;
      event.preventDefault();
      this.add(event.dataTransfer.files);
    };
  }

  get waiting() {
    return [...this.#waiting];
  }

  add(files) {
    const { most_bytes, most_files } = this.limits();
    this.complain(null);
    for (const file of files) {
      if (file.size > most_bytes) this.complain(t("too_big", { name: file.name, most: most_bytes / MEGABYTE }));
      else if (this.#waiting.length >= most_files) this.complain(t("too_many_files", { most: most_files }));
      else this.#waiting.push({ file });
    }
    this.#draw();
    byId("text").focus();
  }

  /** Their ids. One that got through on an earlier try is not sent again. */
  async uploaded(entries, persona) {
    for (const entry of entries) {
      if (!entry.id || entry.persona !== persona) Object.assign(entry, await upload(entry.file, persona), { persona });
    }
    return entries.map((entry) => entry.id);
  }

  remove(entries) {
    this.#waiting = this.#waiting.filter((entry) => !entries.includes(entry));
    this.#draw();
  }

  #draw() {
    const chip = (entry) => {
      const properties = { type: "button", ariaLabel: t("detach", { name: entry.file.name }), onclick: () => this.remove([entry]) };
      return make("span.chip", {}, make("span", {}, entry.file.name), make("button", properties, "×"));
    };
    byId("attached").hidden = !this.#waiting.length;
    byId("attached").replaceChildren(...this.#waiting.map(chip));
  }
}
