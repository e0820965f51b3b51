// Fails if the SDK's types have lost anything that those of an earlier release had.
// Usage: node surface.js EARLIER.d.ts PRESENT.d.ts WAIVED.txt

import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import ts from "typescript";

const fullTypeNames = ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias;

/** Lists what a program can rely on, one fact a line, so that an addition only adds lines. */
function factsOf(entry: string): Set<string> {
  const program = ts.createProgram([entry], {
    strict: true,
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.NodeNext,
    types: [],
  });
  const checker = program.getTypeChecker();
  const facts = new Set<string>();
  const visited = new Set<string>();
  /** The types that are being described, so that a recursive one ends. */
  const enclosing = new Set<ts.Type>();

  const isOurs = (symbol?: ts.Symbol) => symbol?.declarations?.[0]?.getSourceFile().fileName.startsWith(dirname(entry));
  const isOptional = (symbol: ts.Symbol) => (symbol.flags & ts.SymbolFlags.Optional) !== 0;
  const isHidden = ({ name, valueDeclaration }: ts.Symbol) =>
    /^(#|__)|^prototype$/.test(name) ||
    (valueDeclaration &&
      ts.getCombinedModifierFlags(valueDeclaration) & ts.ModifierFlags.NonPublicAccessibilityModifier);

  /**
   * `given` says that the program supplies the value.
   * It then matters what is required, and otherwise what may be missing.
   */
  function describe(path: string, type: ts.Type, given: boolean, inUnion = false): void {
    if (!given && checker.getNonNullableType(type) === type && !inUnion) facts.add(`${path} is always there`);
    const symbol = type.aliasSymbol ?? type.symbol;
    const parameters = type.aliasTypeArguments ?? (type as ts.TypeReference).typeArguments ?? [];
    const isNamed =
      symbol && !symbol.name.startsWith("__") && !(symbol.flags & (ts.SymbolFlags.Method | ts.SymbolFlags.Function));
    // A program depends on the shape of plain data, and not on whether that shape has a name.
    const isPlainData = isOurs(symbol) && !(symbol.flags & ts.SymbolFlags.Class) && parameters.length === 0;
    if (isNamed && isPlainData && !type.isTypeParameter() && !enclosing.has(type)) {
      enclosing.add(type);
      expand(path, type, given);
      enclosing.delete(type);
    } else if (isNamed && !type.isTypeParameter()) {
      facts.add(`${path}: ${symbol.name}`);
      for (const [i, parameter] of parameters.entries()) describe(`${path}<${i}>`, parameter, given);
      if (isOurs(symbol)) declare(symbol.name, checker.getDeclaredTypeOfSymbol(symbol), given);
    } else {
      expand(path, type, given);
    }
  }

  function declare(name: string, type: ts.Type, given: boolean): void {
    if (visited.has(`${name} ${given}`)) return;
    visited.add(`${name} ${given}`);
    // A class's instance comes from the SDK, whoever passes it on.
    expand(name, type, given && !type.isClass());
    // The notifications are a type argument of the base class, under a name that several files use.
    for (const base of (type.isClass() && type.getBaseTypes()) || []) {
      for (const events of checker.getTypeArguments(base as ts.TypeReference))
        expand(`${name} notifies`, events, false);
    }
  }

  function expand(path: string, type: ts.Type, given: boolean): void {
    if (type.isUnion()) {
      for (const member of type.types) {
        if (given || !(member.flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined)))
          describe(path + tagOf(member), member, given, true);
      }
    } else if (checker.isTupleType(type)) {
      for (const [i, item] of checker.getTypeArguments(type as ts.TypeReference).entries())
        describe(`${path}[${i}]`, item, given);
    } else if (
      type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection) &&
      !(type.isIntersection() && type.types.some(isPlain))
    ) {
      expandObject(path, type, given);
    } else {
      // `string & {}` is any string. It only makes an editor suggest the other members of its union.
      facts.add(`${path}: ${checker.typeToString(type, undefined, fullTypeNames).replace("string & {}", "string")}`);
    }
  }

  const isPlain = (type: ts.Type) => !(type.flags & ts.TypeFlags.Object);

  /** Tells the messages of a union apart. */
  function tagOf(type: ts.Type): string {
    const tag = type.getProperty("type");
    return tag ? `{${checker.typeToString(checker.getTypeOfSymbol(tag))}}` : "";
  }

  function expandObject(path: string, type: ts.Type, given: boolean): void {
    const properties = type.getProperties().filter((property) => !isHidden(property));
    for (const property of properties) {
      describe(`${path}.${property.name}`, checker.getTypeOfSymbol(property), given);
    }
    const required = properties.filter((property) => !isOptional(property)).map(({ name }) => name);
    if (given) facts.add(`${path} requires [${required.sort()}]`);
    for (const index of checker.getIndexInfosOfType(type)) describe(`${path}.*`, index.type, given);
    for (const signature of [...type.getCallSignatures(), ...type.getConstructSignatures()]) {
      const needed = signature.parameters.filter(
        (p) => !checker.isOptionalParameter(p.valueDeclaration as ts.ParameterDeclaration),
      );
      if (!given) facts.add(`${path} needs ${needed.length} arguments`);
      for (const [i, parameter] of signature.parameters.entries())
        describe(`${path}(${i})`, checker.getTypeOfSymbol(parameter), !given);
      describe(`${path}()`, signature.getReturnType(), given);
    }
  }

  const module = checker.getSymbolAtLocation(program.getSourceFile(entry) as ts.SourceFile) as ts.Symbol;
  for (const exported of checker.getExportsOfModule(module)) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const onlyType = exported.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
    facts.add(`${exported.name} is exported`);
    if (symbol.flags & ts.SymbolFlags.Type) declare(exported.name, checker.getDeclaredTypeOfSymbol(symbol), false);
    if (symbol.flags & ts.SymbolFlags.Value && !onlyType)
      expand(`typeof ${exported.name}`, checker.getTypeOfSymbol(symbol), false);
  }
  return facts;
}

const [earlier = "", present = "", waived = ""] = process.argv.slice(2).map((path) => resolve(path));
const promised = factsOf(earlier);
const kept = new Set([...factsOf(present), ...readFileSync(waived, "utf8").split("\n")]);
const lost = [...promised].filter((fact) => !kept.has(fact));
if (lost.length > 0) {
  console.error(
    `This breaks what ${process.argv[2]} promised (see docs/contributing/releasing.md):\n${lost.sort().join("\n")}`,
  );
  process.exit(1);
}
console.log(`${promised.size} facts of ${process.argv[2]} hold`);
