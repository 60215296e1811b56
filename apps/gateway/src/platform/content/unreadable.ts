/** A delivery or a reply that is not what it declares. The message follows the words "The body". */
export class UnreadableBody extends Error {
  constructor(
    message: string,
    readonly code: "malformed" | "too_large" = "malformed",
  ) {
    super(message);
  }
}
