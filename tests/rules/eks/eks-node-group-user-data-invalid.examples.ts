import { eksCluster } from "../../support/aws";
import { advises, base64, blocks, IMAGE_ID, passes, withTemplate } from "../../support/eks-nodes";
import type { CheckExamples } from "../../support/examples";
import { unknown } from "../../support/stack-spec";

const SCRIPT = "#!/bin/bash\nsysctl -w vm.max_map_count=262144\n";
const BOOTSTRAP = "#!/bin/bash\n/etc/eks/bootstrap.sh demo\n";
const TOML = "# Fewer pods\n\n[settings.kubernetes]\nmax-pods = 20\n";
const NODE_CONFIG = "kind: NodeConfig\nspec:\n  cluster:\n    apiServerEndpoint: https://example.com\n";
const AT = "template userData";

const mime = (part: string) =>
  `MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary="B"\n\n--B\n\n${part}\n--B--\n`;
const stock = (text: string, amiType?: string) => withTemplate({ userData: base64(text) }, { amiType });
const custom = (text: string, version = "1.32") => ({
  cluster: eksCluster({ version }),
  ...withTemplate({ imageId: IMAGE_ID, userData: base64(text) }),
});

export default {
  "eks-node-user-data-needs-mime": {
    fails: [
      blocks("a bare script for Amazon Linux", stock(SCRIPT), AT, "User data was not in the MIME multipart format"),
      blocks("a bare NodeConfig", stock(NODE_CONFIG, "AL2023_x86_64_STANDARD"), AT, '(node group "nodes")'),
      advises("a MIME document after a blank line", stock(`\n${mime(SCRIPT)}`), AT, "not its first line"),
      advises(
        "an indented boundary",
        stock(mime(SCRIPT).replaceAll("\n--B", "\n  --B")),
        AT,
        "boundary starts no line",
      ),
    ],
    passes: [
      passes("a script inside a MIME document", stock(mime(SCRIPT))),
      passes("Windows line endings", stock(mime(SCRIPT).replaceAll("\n", "\r\n"))),
      passes("no user data", withTemplate({})),
      passes("unknown user data", withTemplate({ userData: unknown })),
      passes("compressed user data", withTemplate({ userData: "H4sIAAAAAAAAAwMAAAAAAAAAAAA=" })),
      passes("PowerShell for Windows", stock("<powershell></powershell>", "WINDOWS_CORE_2022_x86_64")),
      passes("a script for an unknown image", withTemplate({ imageId: unknown, userData: base64(SCRIPT) })),
    ],
  },
  "eks-bottlerocket-user-data-needs-toml": {
    fails: [
      blocks("a script for Bottlerocket", stock(SCRIPT, "BOTTLEROCKET_x86_64"), AT, "is not TOML"),
      blocks("MIME for Bottlerocket", stock(mime(TOML), "BOTTLEROCKET_x86_64"), AT, "no MIME wrapper"),
    ],
    passes: [
      passes("TOML for Bottlerocket", stock(TOML, "BOTTLEROCKET_x86_64")),
      passes("dotted TOML keys", stock('settings.motd = "hello"', "BOTTLEROCKET_x86_64")),
      passes("only a TOML comment", stock("# Nothing yet", "BOTTLEROCKET_x86_64")),
    ],
  },
  "eks-al2023-user-data-excludes-bootstrap-script": {
    fails: [advises("bootstrap.sh on AL2023", stock(mime(BOOTSTRAP)), AT, "which AL2023 does not have")],
    passes: [
      passes("bootstrap.sh on AL2", stock(mime(BOOTSTRAP), "AL2_x86_64")),
      passes("bootstrap.sh in a comment", stock(mime("# Replaces /etc/eks/bootstrap.sh"))),
    ],
  },
  "eks-custom-image-user-data-joins-cluster": {
    fails: [
      advises("a custom image with no user data", withTemplate({ imageId: IMAGE_ID }), AT, "does not join the cluster"),
      advises(
        "a custom image with a partial NodeConfig",
        custom(NODE_CONFIG),
        AT,
        "without certificateAuthority and cidr",
      ),
      advises("bootstrap.sh for a custom image on 1.33", custom(BOOTSTRAP, "1.33"), AT, "calls /etc/eks/bootstrap.sh"),
    ],
    passes: [
      passes(
        "a full NodeConfig for a custom image",
        custom(`${NODE_CONFIG}    certificateAuthority: Y2E=\n    cidr: 172.20.0.0/16\n`),
      ),
      passes("bootstrap.sh for a custom image on 1.32", custom(BOOTSTRAP)),
      passes("TOML for a custom image", custom(TOML, "1.33")),
    ],
  },
  "eks-user-data-label-allowed-by-kubelet": {
    fails: [
      advises(
        "a reserved label for Bottlerocket",
        stock(
          `${TOML}[settings.kubernetes.node-labels]\n"kubernetes.io/cluster/demo" = "owned"\n`,
          "BOTTLEROCKET_x86_64",
        ),
        AT,
        "a kubelet may not set",
      ),
      advises(
        "a role label among the kubelet's flags",
        custom(`${BOOTSTRAP} --kubelet-extra-args '--node-labels=team=web,node-role.kubernetes.io/web=true'`),
        AT,
        "The kubelet would not start",
      ),
    ],
    passes: [
      passes(
        "a label of one's own for Bottlerocket",
        stock(`${TOML}[settings.kubernetes.node-labels]\n"example.com/cluster" = "demo"\n`, "BOTTLEROCKET_x86_64"),
      ),
      passes(
        "labels that a kubelet may set",
        custom(
          `${BOOTSTRAP}# --node-labels=kubernetes.io/role=web\n--node-labels=kubernetes.io/os=linux,node.kubernetes.io/lifecycle=spot`,
        ),
      ),
      passes(
        "a taint in a reserved domain",
        stock(
          `[settings.kubernetes.node-labels]\nteam = "web"\n[settings.kubernetes.node-taints]\n"node-role.kubernetes.io/web" = "true:NoSchedule"`,
          "BOTTLEROCKET_x86_64",
        ),
      ),
    ],
  },
} satisfies CheckExamples;
