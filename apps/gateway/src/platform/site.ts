/** Where people and programs reach this install. */
export interface Site {
  /** With no slash at the end. */
  publicUrl: string;
}
