// Requests to the service. A refusal is thrown as a Refusal, whose message is the service's sentence.

export class Refusal extends Error {
  /** The status is 0 when nothing answered. */
  constructor(message, status = 400) {
    super(message);
    this.status = status;
  }
}

async function ask(address, options) {
  const response = await fetch(address, options).catch((error) => {
    throw error.name === "AbortError" ? error : new Refusal(error.message, 0);
  });
  if (response.ok) return response;
  const { detail } = await response.json().catch(() => ({}));
  throw new Refusal(detail ?? response.statusText, response.status);
}

export const getJson = async (address) => (await ask(address)).json();

export function post(address, { options, files }, signal) {
  const body = JSON.stringify({ ...options, files });
  return ask(address, { method: "POST", headers: { "Content-Type": "application/json" }, body, signal });
}
