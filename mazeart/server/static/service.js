// Requests to the service, which words its messages in the page's language. A refusal is thrown as a Refusal.

export class Refusal extends Error {
  /** `parts` are as in studio/messages.py, and `option` is the one at fault. The status is 0 when nothing answered. */
  constructor(parts, status = 400, option = null) {
    super();
    Object.assign(this, { parts: [parts].flat(), status, option });
  }
}

async function ask(address, options = {}) {
  const headers = { "Accept-Language": document.documentElement.lang, "X-Mazeart-Studio": "1", ...options.headers };
  const response = await fetch(address, { ...options, headers }).catch((error) => {
    throw error.name === "AbortError" ? error : new Refusal([], 0);
  });
  if (response.ok) return response;
  const { parts, option } = await response.json().catch(() => ({}));
  throw new Refusal(parts ?? [], response.status, option);
}

export const getJson = async (address) => (await ask(address)).json();

export function post(address, { options, files }, signal) {
  const body = JSON.stringify({ ...options, files });
  return ask(address, { method: "POST", headers: { "Content-Type": "application/json" }, body, signal });
}
