// The page of an action or a shape in each service's API reference, as a check's source.
import type { Source } from "../../core/rules";

function reference(service: string): (name: string) => Source {
  return (name) => `https://docs.aws.amazon.com/${service}/latest/APIReference/API_${name}.html`;
}

export const ec2Api = reference("AWSEC2");
export const eksApi = reference("eks");
export const elbApi = reference("elasticloadbalancing");
export const iamApi = reference("IAM");
