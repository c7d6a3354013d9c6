// A season's commands tell what they did in their result, since it is not the room's business.

import { send, toast } from "../kit/index.js";

/**
 * As `send`, with that on the toast.
 * @param {string} type
 * @param {Record<string, any>} fields
 */
export async function sendAndTell(type, fields) {
  const answer = await send(type, fields, { quiet: true });
  if (answer?.saved) toast(answer.result.summary, { refused: !answer.result.changed });
  return answer;
}
