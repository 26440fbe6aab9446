for (const inventory of document.querySelectorAll(".inventory")) {
  const [input, output] = inventory.querySelector(".filter").children;
  const textOf = (row) => [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase();
  const rows = [...inventory.querySelectorAll("tbody tr")].map((row) => [row, textOf(row)]);
  input.parentElement.hidden = false;
  input.addEventListener("input", () => {
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    for (const [row, text] of rows) row.hidden = !words.every((word) => text.includes(word));
    for (const table of inventory.querySelectorAll("section")) table.hidden = !table.querySelector("tbody tr:not([hidden])");
    output.value = words.length ? `${rows.filter(([row]) => !row.hidden).length} of ${rows.length} rows` : "";
  });
}
