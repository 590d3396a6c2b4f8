const DURATION = /^[-+]?(?:0|(?:(?:\d+(?:\.\d*)?|\.\d+)(?:ns|us|µs|μs|ms|s|m|h))+)$/;

/** Whether the text has the form that Go's `time.ParseDuration` takes. */
export function isGoDuration(text: string): boolean {
  return DURATION.test(text);
}
