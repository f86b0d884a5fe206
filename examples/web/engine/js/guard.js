// WebAssembly cannot unwind. So when it refuses an object that has been freed, its stack is left a little
// shorter, until every object fails. These checks refuse such an object first, in JavaScript.

/** Makes every call of these classes safe with a freed object, whether as `this` or as an argument. */
export function guard(...classes) {
  const checkAll = (values) => {
    const objects = values.filter((value) => classes.some((each) => value instanceof each));
    const freed = objects.find((object) => !object.__wbg_ptr);
    if (freed) throw new Error(`this ${freed.constructor.name} has been freed`);
    if (new Set(objects).size < objects.length) throw new Error("an object cannot be its own argument");
  };

  for (const owner of classes.flatMap((each) => [each, each.prototype])) {
    for (const name of Reflect.ownKeys(owner)) {
      if (name === "constructor" || String(name).startsWith("__")) continue;
      const isFree = name === "free" || name === Symbol.dispose;
      const property = Object.getOwnPropertyDescriptor(owner, name);
      for (const part of ["get", "set", "value"]) {
        const call = property[part];
        if (typeof call !== "function") continue;
        property[part] = function (...args) {
          if (isFree && !this.__wbg_ptr) return undefined;
          checkAll([this, ...args]);
          return call.apply(this, args);
        };
        Object.defineProperty(property[part], "length", { value: call.length });
      }
      Object.defineProperty(owner, name, property);
    }
  }
}
