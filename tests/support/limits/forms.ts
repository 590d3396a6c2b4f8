import type { Syntax } from "../../../core/rules";
import * as forms from "../../../domain/aws/forms";
import { roleArn } from "../aws";

/** A good text must stay good with more letters before its last character: that is how it reaches a length. */
const SAMPLES: Record<keyof typeof forms, { good: string; bad: string }> = {
  ARN: { good: roleArn("app"), bad: "app" },
  NOT_ARN: { good: "app", bad: roleArn("app") },
  ONE_ID: { good: "subnet-1", bad: "subnet-1,subnet-2" },
  HTTPS_URL: { good: "https://example.com/id", bad: "example.com/id" },
  ABSOLUTE_PATH: { good: "/health", bad: "health" },
  LATIN_1: { good: "Rôle - app", bad: "Role — app" },
  EKS_NAME: { good: "Web_1-a", bad: "web.1" },
  FARGATE_PROFILE_NAME: { good: "café_1-a", bad: "web.1" },
  ADDON_NAMESPACE: { good: "kube-system", bad: "Kube_system" },
  IAM_NAME: { good: "a+=,.@_-1", bad: "my role" },
  IAM_PATH: { good: "/team/", bad: "/team" },
  OWN_IAM_PATH: { good: "/service-role/", bad: "/aws-service-role/eks/" },
  THUMBPRINT: { good: "9e99a48a9960b14926bb7f3b02e22da2b0ab7280", bad: "9e:99:a4" },
  SECURITY_GROUP_TEXT: { good: "Workers - payments", bad: "Workers – payments" },
  NOT_GROUP_ID: { good: "web-sg", bad: "sg-web" },
  TEMPLATE_NAME: { good: "web/(1).a_b-c", bad: "web nodes" },
  ELB_NAME: { good: "Web-1", bad: "web_1" },
  NOT_INTERNAL: { good: "web-internal", bad: "internal-web" },
  RESPONSE_CODE: { good: "404", bad: "301" },
  REDIRECT_PORT: { good: "#{port}", bad: "https" },
  HEALTH_CHECK_PORT: { good: "traffic-port", bad: "http" },
};

export function samplesOfForm(form: Syntax, id: string): { good: string; bad: string } {
  const name = (Object.keys(SAMPLES) as (keyof typeof forms)[]).find((name) => forms[name] === form);
  if (!name) {
    throw new Error(
      `Export the form "${form.name}" from domain/aws/forms.ts, and add a good and a bad text to SAMPLES in ` +
        `tests/support/limits/forms.ts: the examples of ${id} are derived from them.`,
    );
  }
  return SAMPLES[name];
}
