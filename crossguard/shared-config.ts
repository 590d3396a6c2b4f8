// The engine sends what policy config says under `all`, but the SDK shows each policy only its own entry.
// So the pack reads that entry from the request as it is decoded.
import type { ConfigureAnalyzerRequest } from "@pulumi/pulumi/proto/analyzer_pb";
import { createRequire } from "node:module";

interface Stubs {
  readonly AnalyzerService: { readonly configure: { requestDeserialize(bytes: Buffer): ConfigureAnalyzerRequest } };
}

/** Call it before the pack is served. Its result gives the entry, once the engine has configured the pack. */
export function watchSharedConfig(): () => object | undefined {
  // The SDK may have a copy of @pulumi/pulumi to itself.
  const requireAsSdk = createRequire(require.resolve("@pulumi/policy"));
  const { configure } = (requireAsSdk("@pulumi/pulumi/proto/analyzer_grpc_pb") as Stubs).AnalyzerService;
  const decode = configure.requestDeserialize;
  let ofAll: object | undefined;
  configure.requestDeserialize = (bytes) => {
    const request = decode(bytes);
    ofAll = request.getPolicyconfigMap().get("all")?.getProperties()?.toJavaScript();
    return request;
  };
  return () => ofAll;
}
