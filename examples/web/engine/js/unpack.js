// Each WebAssembly module travels inside a script, deflated and in base 64. That is no larger on the wire, and unlike
// a .wasm file it is found by every bundler, with no settings.

export function unpack(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}
