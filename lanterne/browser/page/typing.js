// An unseen field takes what is typed for `ask_text`. Only a real one brings up a phone's
// keyboard, and makes one letter out of several keys.

/** Returns `wantText(text)`: what the field is to hold, or nothing once it is not wanted. */
export function listenToTyping(canvas, hear) {
  const field = document.querySelector("input");
  const focus = () => field.hidden || field.focus({ preventScroll: true });
  field.addEventListener("input", () => hear("field", field.value));
  // A phone may bring its keyboard up only at the end of a tap.
  for (const name of ["touchend", "mouseup"]) canvas.addEventListener(name, focus);
  return (text) => {
    const [wasHidden, hadFocus] = [field.hidden, document.activeElement === field];
    field.hidden = typeof text !== "string";
    field.value = text ?? "";
    if (wasHidden) focus();
    if (field.hidden && hadFocus) canvas.focus({ preventScroll: true });
  };
}
