export type Tone = "neutral" | "accent" | "ok" | "warn" | "danger" | "info" | "held";

export const toneText: Record<Tone, string> = {
  neutral: "text-muted",
  accent: "text-accent",
  ok: "text-ok",
  warn: "text-warn",
  danger: "text-danger",
  info: "text-info",
  held: "text-held",
};

export const toneGround: Record<Tone, string> = {
  neutral: "bg-hover",
  accent: "bg-accent-soft",
  ok: "bg-ok-soft",
  warn: "bg-warn-soft",
  danger: "bg-danger-soft",
  info: "bg-info-soft",
  held: "bg-held-soft",
};

export const toneFill: Record<Tone, string> = {
  neutral: "bg-line-strong",
  accent: "bg-primary",
  ok: "bg-ok-fill",
  warn: "bg-warn-fill",
  danger: "bg-danger-fill",
  info: "bg-info",
  held: "bg-held",
};
