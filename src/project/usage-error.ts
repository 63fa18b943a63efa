/** Bad input or usage. Its message is all that the user sees; an empty one means that the reasons are already shown. */
export class UsageError extends Error {}
