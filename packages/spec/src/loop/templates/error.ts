/** A template or a pattern that cannot be read or evaluated. The message names it and gives the cause. */
export class ExpressionError extends Error {
  override readonly name = "ExpressionError";
}
