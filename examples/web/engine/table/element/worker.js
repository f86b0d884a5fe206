// The first message is the packed analysis module. Each later one asks for advice, and brings a port for the reply.

import { unpack } from "../../js/unpack.js";
import loader, { advise } from "../../wasm/analysis.js";

onmessage = ({ data: packed }) => {
  const loaded = unpack(packed).then((bytes) => loader.init({ module_or_path: bytes }));
  onmessage = ({ data: { view, goal }, ports: [port] }) =>
    loaded
      .then(() => ({ advice: advise(view, goal) }))
      .catch((error) => ({ error: error.message }))
      .then((reply) => port.postMessage(reply));
};
