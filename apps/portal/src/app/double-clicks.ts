/**
 * The first half of a double click often changes the page: Pause becomes Resume, a dialog opens, the next card slides in.
 * The second half counts only if it lands on the same control, with the same words.
 */
export function ignoreStrayDoubleClicks(): void {
  let first: { control: Element; words: string | null } | undefined;
  const guard = (event: MouseEvent): void => {
    if (!(event.target instanceof Element)) return;
    const control = event.target.closest("button, a, label") ?? event.target;
    if (event.detail === 1) first = { control, words: control.textContent };
    if (event.detail < 2 || !first || (first.control === control && first.words === control.textContent)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", guard, { capture: true });
}
