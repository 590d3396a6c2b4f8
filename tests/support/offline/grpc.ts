import { type sendUnaryData, Server, ServerCredentials, type ServiceDefinition } from "@grpc/grpc-js";

export interface Listener {
  readonly port: number;
  readonly stop: () => void;
}

/** Serves unary calls on a free loopback port. A call with no answer here is reported as unimplemented. */
export async function serve(service: object, answers: Record<string, (request: never) => unknown>): Promise<Listener> {
  const server = new Server({ "grpc.max_receive_message_length": -1 });
  const handlers = Object.entries(answers).map(([name, answer]) => [
    name,
    async ({ request }: { request: never }, done: sendUnaryData<unknown>) => done(null, await answer(request)),
  ]);
  server.addService(service as ServiceDefinition, Object.fromEntries(handlers));
  const port = await new Promise<number>((resolve, reject) => {
    server.bindAsync("127.0.0.1:0", ServerCredentials.createInsecure(), (error, bound) =>
      error ? reject(error) : resolve(bound),
    );
  });
  return { port, stop: () => server.forceShutdown() };
}
