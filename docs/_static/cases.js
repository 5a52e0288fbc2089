// The checker's links name the cases that apply under a table's rules: melds.html?case=3#run-ace.

for (const number of new URLSearchParams(location.search).getAll("case")) {
  const rule = document.getElementById(location.hash.slice(1));
  const found = rule?.querySelectorAll(".case")[number - 1];
  const mark = document.createElement("strong");
  mark.textContent = "This applies under your rules.";
  found?.prepend(mark);
  found?.classList.add("applies");
}
