import { instance } from "@viz-js/viz";

const graphviz = instance();

onmessage = async ({ data: { graph, format } }) => {
  try {
    postMessage({ drawing: (await graphviz).renderString(graph, { format }) });
  } catch (error) {
    postMessage({ crash: String(error) });
  }
};
