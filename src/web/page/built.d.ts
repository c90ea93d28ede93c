// What ../bundle.js supplies.

declare module "built:engine" {
  export interface Engine {
    HEAPU8: Uint8Array<ArrayBuffer>;
    ccall(name: string, result: string, types: string[], values: unknown[]): any;
  }
  export default function start(options: object): Promise<Engine>;
}

declare module "built:form" {
  /** An option of a command. Its value is `light|dark`, or `NAME`, or empty for a flag. */
  export interface Field { name: string; label: string; value: string; help: string; group: string }
  export interface Form {
    commands: Record<string, Field[]>;
    themes: Record<string, Record<string, string>>;
  }
  const form: Form;
  export default form;
}

/** The texts of some files, by their names. */
declare module "built:recorder" {
  const texts: Record<string, string>;
  export default texts;
}
declare module "built:examples" {
  const texts: Record<string, string>;
  export default texts;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: any;
  export default create;
}
