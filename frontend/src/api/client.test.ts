import { expect, test } from "vitest";
import { ok } from "./client";

const answer = (status: number, body: object) => Promise.resolve({ response: new Response(null, { status }), ...body });

test.each([
  [() => answer(422, { error: { detail: "Too short." } }), 422, "Too short."],
  [() => answer(202, { data: { detail: "Still running." } }), 202, "Still running."],
  [() => answer(502, { error: "<html>Bad gateway</html>" }), 502, "status 502"],
  [() => Promise.reject(new TypeError("Failed to fetch")), 0, "did not answer"],
])("anything but a 200 is an error with a message (%#)", async (request, status, message) => {
  await expect(ok(request())).rejects.toMatchObject({ status, message: expect.stringContaining(message) });
});
