import { type Report, resourceRule } from "../../core/rules";
import type { Field } from "../../core/values/field";
import type { Cluster } from "../../domain/eks/cluster-join";
import { eksRefuses } from "../../domain/eks/refusal";
import { cluster } from "../../domain/eks/types";

const SECONDS_IN: Partial<Record<string, number>> = { s: 1, m: 60, h: 3600 };

export const eksControlPlaneSettingInvalid = resourceRule({
  name: "eks-control-plane-setting-invalid",
  summary: "The settings of the API server and the controller manager must be ones that the cluster's tier allows.",
  level: "mandatory",
  stage: "deploy",
  source: "https://docs.aws.amazon.com/eks/latest/userguide/control-plane-parameters.html",
  fix: "Keep each setting inside its range, and tune the controllers only on a provisioned control plane.",
  notes: "A cluster that states no tier gets an advisory, since it may have been scaled outside the program.",
  reads: cluster,
  check(owner, report) {
    const apiServer = owner.inputs.get("kubeApiServerConfig");
    checkEventTtl(apiServer.get("eventTtl"), report);
    checkTier(owner, report);

    const minPort = apiServer.get("serviceNodePortRange", "minPort");
    const min = minPort.number();
    const max = apiServer.get("serviceNodePortRange", "maxPort").number();
    if (min === undefined || max === undefined || min <= max) return;
    report({
      at: minPort,
      problem: "is above maxPort.",
      consequence: eksRefuses("must be less than or equal to maxPort"),
      fix: "swap the two ports.",
    });
  },
});

/** Reads the durations that EKS takes, which have a single unit. */
function secondsIn(duration: Field): number | undefined {
  const [, count, unit = ""] = /^(\d+)([smh])$/.exec(duration.string() ?? "") ?? [];
  const scale = SECONDS_IN[unit];
  return scale && scale * Number(count);
}

function checkEventTtl(ttl: Field, report: Report): void {
  const seconds = secondsIn(ttl);
  if (seconds === undefined || (seconds >= 600 && seconds <= 3600)) return;
  report({
    at: ttl,
    problem: seconds < 600 ? "is under 10 minutes." : "is over 60 minutes.",
    consequence: eksRefuses(seconds < 600 ? "is below minimum '10m'" : "exceeds maximum '60m'"),
    fix: 'use a duration from "10m" to "60m".',
  });
}

function checkTier(owner: Cluster, report: Report): void {
  const tier = owner.inputs.get("controlPlaneScalingConfig", "tier");
  if (!tier.or("standard").is("standard")) return;
  const controllers = owner.inputs.get("kubeControllerManagerConfig");
  // An imported cluster states the defaults, whatever its tier.
  const settings = [
    {
      field: controllers.get("horizontalPodAutoscalerControllerConfig", "horizontalPodAutoscalerSyncPeriod"),
      usual: "15s",
    },
    { field: controllers.get("podGcControllerConfig", "terminatedPodGcThreshold"), usual: 12500 },
  ];
  for (const { field } of settings.filter(({ field, usual }) => field.isNot(usual))) {
    report({
      at: field,
      problem: "is tuned on a control plane of the standard tier.",
      consequence: eksRefuses("is not supported for this Provisioned Control Plane scaling tier"),
      fix: 'remove it, or set controlPlaneScalingConfig.tier to a provisioned tier, such as "tier-xl".',
      doubt: tier.isAbsent && "the failure is not certain.",
    });
  }
}
