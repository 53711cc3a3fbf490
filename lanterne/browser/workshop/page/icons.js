// The workshop's icons. Each is a line on a grid of 24, in the colour of the text round it.

const LINES = {
  back: "M15 5l-7 7 7 7",
  next: "M5 12h14M13 6l6 6-6 6",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  picture: "M3 5h18v14H3zM3 17l6-6 5 5 2-2 5 4M16 9h.1",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  open: "M3 19V5h6l2 3h10v11z",
  tray: "M4 13v7h16v-7M12 15V4M8 8l4-4 4 4",
  link: "M10 8l3-3a4 4 0 0 1 6 6l-3 3M14 16l-3 3a4 4 0 0 1-6-6l3-3M9 15l6-6",
  book: "M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5",
  restart: "M5 14a7.5 7.5 0 1 0 1-7L4 9M4 4v5h5",
  play: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
  rewind: "M11 6v12l-8-6zM21 6v12l-8-6z",
  eye: "M2 12q10-13 20 0-10 13-20 0M10 12a2 2 0 0 0 4 0 2 2 0 0 0-4 0",
  sliders: "M4 7h16M4 17h16M9 4v6M16 14v6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9q2.5 3 0 6M19 6q5 6 0 12",
  bricks: "M3 5h18v14H3zM3 12h18M14 5v7M9 12v7",
  larger: "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6",
};

export function icon(name) {
  const [picture, line] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  line.setAttribute("d", LINES[name]);
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.classList.add("icon");
  picture.append(line);
  return Object.assign(picture, { ariaHidden: "true" });
}
