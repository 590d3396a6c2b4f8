// For each request the SDK loops over the pack's policies, and builds fresh arguments for every one: for a stack
// policy, the whole graph. With many policies that costs more than the rules do. So the pack answers a request in two
// rounds of the SDK's own handler, each with a short list of policies:
//
// 1. One scout, which takes the arguments and has the session judge them for every rule.
// 2. The policies that have a finding, which only report it. The SDK applies their configured levels, as it always does.
import type { handleUnaryCall, MethodDefinition } from "@grpc/grpc-js";
import type { Policies, ReportViolation, ResourceValidationArgs, StackValidationArgs } from "@pulumi/policy";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { groupBy } from "../core/collections";
import type { Finding } from "../core/session/finding";
import type { Preview } from "./preview";
import { send } from "./violations";

type Handler = handleUnaryCall<unknown, unknown>;
type Method = MethodDefinition<unknown, unknown>;
type Handlers = Record<"analyze" | "analyzeStack", Handler>;

type MakeHandler = (pack: string, version: string, level: "mandatory", policies: Policies) => Handler;
type SdkServer = Record<`make${"Analyze" | "AnalyzeStack"}RpcFun`, MakeHandler>;
type Messages = typeof import("@pulumi/pulumi/proto/analyzer_pb");

const requireAsSdk = createRequire(require.resolve("@pulumi/policy"));

/** No policy config names it, so it is never disabled. It reports nothing. */
const SCOUT = { name: "(scout)", description: "" };

export function shortHandlers(name: string, policies: Policies, preview: Preview): Handlers {
  const { makeAnalyzeRpcFun, makeAnalyzeStackRpcFun } = requireAsSdk("./server") as SdkServer;
  // The SDK takes the pack's version from the working folder too.
  const { version } = requireAsSdk(resolve("package.json")) as { version: string };
  const sdk = (make: MakeHandler, list: Policies): Handler => make(name, version, "mandatory", list);

  function inTwoRounds<Args>(
    make: MakeHandler,
    callback: "validateResource" | "validateStack",
    judge: (args: Args) => Finding[],
  ): Handler {
    return (call, respond) => {
      let findings: Finding[] = [];
      const scout = { ...SCOUT, [callback]: (args: Args) => void (findings = judge(args)) };
      sdk(make, [scout])(call, (error, silence) => {
        if (error || findings.length === 0) return respond(error, silence);
        const byRule = groupBy(findings, ({ rule }) => rule);
        const reporters = policies.flatMap((policy) => {
          const own = byRule.get(policy.name);
          return own ? { ...policy, [callback]: (_: Args, report: ReportViolation) => send(own, report) } : [];
        });
        sdk(make, reporters)(call, respond);
      });
    };
  }

  const short = inTwoRounds(makeAnalyzeRpcFun, "validateResource", (args: ResourceValidationArgs) =>
    preview.onResource(args),
  );
  const whole = sdk(makeAnalyzeRpcFun, policies);
  let isConfigured = false;
  return {
    // The session learns which policies are enabled, and their config, from one request that goes to all of them.
    analyze(call, respond) {
      if (isConfigured) return short(call, respond);
      whole(call, (error, response) => {
        isConfigured = true;
        respond(error, response);
      });
    },
    analyzeStack: inTwoRounds(makeAnalyzeStackRpcFun, "validateStack", (args: StackValidationArgs) =>
      preview.onStack(args),
    ),
  };
}

/** The SDK has no hook for its handlers, so they are swapped as it hands them to gRPC. Call it before the pack is served. */
export function serveWith(handlers: Handlers): void {
  const { prototype } = (requireAsSdk("@grpc/grpc-js") as typeof import("@grpc/grpc-js")).Server;
  const { RemediateResponse } = requireAsSdk("@pulumi/pulumi/proto/analyzer_pb") as Messages;
  const { addService } = prototype;
  prototype.addService = function (service, ofSdk) {
    prototype.addService = addService;
    // The engine sends each resource twice, first to be remediated. The pack remediates nothing, so it leaves that copy as bytes.
    const unparsed = { ...service.remediate, requestDeserialize: (bytes: Buffer) => bytes } as Method;
    const remediate: Handler = (_, respond) => respond(null, new RemediateResponse());
    addService.call(this, { ...service, remediate: unparsed }, { ...ofSdk, ...handlers, remediate });
  };
}
