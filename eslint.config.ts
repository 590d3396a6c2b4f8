import js from "@eslint/js";
import type { Linter } from "eslint";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

interface Ban {
  regex: string;
  message: string;
  allowTypeImports?: boolean;
}

const folders = (...names: string[]): Ban => ({
  regex: `^(\\.\\./)+(${names.join("|")})(/|$)`,
  message: "Imports run one way: see docs/architecture.md.",
});
const TOOLING = ["scripts", "tests", "examples"];
const ENTRIES = ["crossguard", "cli", "index", "api", ...TOOLING];
const NO_SDK: Ban = { regex: "^@pulumi/", message: "Only crossguard/ knows a Pulumi SDK." };
const SDK_TYPES_ONLY: Ban = { regex: "^@pulumi/", message: "Import types only.", allowTypeImports: true };
const NO_NODE: Ban = { regex: "^node:(?!net$|buffer$)", message: "Rules read no file, clock, network or environment." };
const NO_OTHER_RULE: Ban = {
  regex: "^\\.(?!.*/(domain|core)/).*/(pulumi|eks|aws|kubernetes|state)-[^/]+$",
  message: "Rules share code through domain/, not through each other.",
};
const NO_SESSION = folders("session", "core/session");
const RULE_BANS = [folders(...ENTRIES), NO_SESSION, SDK_TYPES_ONLY, NO_NODE];
const CORE_BANS = [folders("domain", "policies", ...ENTRIES), NO_SDK];

/** A folder of domain/, which may import none of the others that are named. */
function domain(name: string, ...others: string[]): Linter.Config {
  const paths = others.flatMap((other) => [other, `domain/${other}`]);
  return layer([`domain/${name}/**`], [...RULE_BANS, folders("policies", ...paths)]);
}

const LEFT_TO_THE_SESSION = {
  isComplete: 'Declare `needs: "complete"`.',
  isOrdered: 'Declare `needs: "ordered"`.',
  proves: "Declare `needs`, or use `ifIncomplete`.",
  ignoreChanges: "Use `Field.isIgnored` or `ifIgnored`.",
};
const ENVIRONMENT = '[object.name="process"][property.name="env"]';

function layer(files: string[], patterns: Ban[]): Linter.Config {
  return { files, rules: { "@typescript-eslint/no-restricted-imports": ["error", { patterns }] } };
}

export default defineConfig(
  { ignores: ["dist/"] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    rules: {
      "@typescript-eslint/consistent-type-imports": ["error", { disallowTypeAnnotations: false }],
      eqeqeq: "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: `:matches(AssignmentExpression, UnaryExpression[operator="delete"]) > :matches(.left, .argument):matches(${ENVIRONMENT}, :has(> ${ENVIRONMENT}))`,
          message: "Give the child process its own `env`.",
        },
      ],
    },
  },
  {
    ignores: ["tests/**"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  layer(["core/**"], CORE_BANS),
  layer(["core/rules/**"], [...CORE_BANS, NO_SESSION]),
  layer(["core/graph/**", "core/values/**"], [...CORE_BANS, folders("rules", "session")]),
  domain("pulumi", "aws", "kubernetes", "eks"),
  domain("aws", "kubernetes", "eks"),
  domain("kubernetes", "aws", "eks"),
  domain("eks"),
  layer(["policies/**"], [...RULE_BANS, NO_OTHER_RULE]),
  layer(["policies/**/index.ts"], RULE_BANS),
  layer(["crossguard/**"], [folders("domain", "policies", "cli", ...TOOLING)]),
  layer(["cli/**"], [folders("crossguard", ...TOOLING), NO_SDK]),
  layer(["tests/**"], [folders("scripts")]),
  {
    files: ["policies/**", "domain/**"],
    rules: {
      "no-restricted-globals": ["error", "process", "Date", "fetch"],
      "no-restricted-properties": [
        "error",
        ...Object.entries(LEFT_TO_THE_SESSION).map(([property, message]) => ({ property, message })),
      ],
    },
  },
);
