import { Deltas } from "./delta.ts";
import { badRequest, type Json, notFound, type Reply, type Request } from "./http.ts";
import type { Folder, GraphMailbox, Message } from "./mailbox.ts";
import { allowOnly, filter, sorted, top } from "./query.ts";
import { FOLDER_PROPERTIES, folderJson, MESSAGE_PROPERTIES, messageJson, selection } from "./resources.ts";

const FLAG_STATES = ["notFlagged", "flagged", "complete"];

/** The mail part of Graph's v1.0, for a request whose token is good. */
export class Api {
  readonly deltas: Deltas;
  /** A page holds no more than this, whatever the request asks for. */
  pageSize = 2;

  constructor(private readonly mailbox: GraphMailbox) {
    this.deltas = new Deltas(mailbox);
  }

  answer(request: Request): Reply {
    const path = request.url.pathname.replace(/\('([^']*)'\)/g, "/$1").replace(/\/$/, "");
    const [, kind, id, rest = ""] = /^\/v1\.0\/me\/(mailFolders|messages)(?:\/([^/]+)(\/.*)?)?$/i.exec(path) ?? [];
    const key = decodeURIComponent(id ?? "");
    switch (`${request.method} ${kind}${id ? "/ID" : ""}${decodeURIComponent(rest)}`.toLowerCase()) {
      case "get mailfolders":
        return this.listFolders(request, this.mailbox.root);
      case "get mailfolders/id":
        return one(request, FOLDER_PROPERTIES, folderJson(this.mailbox, this.folder(key)));
      case "get mailfolders/id/childfolders":
        return this.listFolders(request, this.folder(key));
      case "get mailfolders/id/messages":
        return this.listMessages(request, this.folder(key));
      case "get mailfolders/id/messages/delta":
        return this.deltas.answer(request, this.folder(key), this.pageSize);
      case "get messages/id":
        return oneMessage(request, this.message(key));
      case "get messages/id/$value":
        allowOnly(request.url.searchParams);
        return { status: 200, body: this.message(key).mime };
      case "patch messages/id":
        return update(request, this.message(key));
      case "post messages/id/move":
        return this.move(request, this.message(key));
      default:
        return badRequest(`No such resource: ${request.method} ${path}`);
    }
  }

  private listFolders(request: Request, parent: Folder): Reply {
    allowOnly(request.url.searchParams, "$select", "$top", "$skip", "includeHiddenFolders");
    const folders = this.mailbox.children(parent);
    return this.page(request, folders, FOLDER_PROPERTIES, (folder) => folderJson(this.mailbox, folder));
  }

  private listMessages(request: Request, folder: Folder): Reply {
    const query = request.url.searchParams;
    allowOnly(query, "$select", "$top", "$skip", "$filter", "$orderby");
    const messages = sorted(query, this.mailbox.inside(folder).filter(filter(query)));
    return this.page(request, messages, MESSAGE_PROPERTIES, (it) => messageJson(it, request.prefersImmutableIds));
  }

  private page<T>({ url }: Request, items: T[], properties: string[], toJson: (item: T) => Json): Reply {
    const start = Number(url.searchParams.get("$skip"));
    const end = start + Math.min(top(url.searchParams), this.pageSize);
    const value = items.slice(start, end).map(toJson).map(selection(url.searchParams, properties));
    const next = new URL(url);
    next.searchParams.set("$skip", String(end));
    return { status: 200, body: { value, "@odata.nextLink": end < items.length ? next.href : undefined } };
  }

  private move(request: Request, message: Message): Reply {
    const { destinationId } = jsonBody(request);
    if (typeof destinationId !== "string") badRequest("The destinationId is missing.");
    this.mailbox.refile(message, this.folder(destinationId));
    return { ...oneMessage(request, message), status: 201 };
  }

  private folder(key: string): Folder {
    const found = this.mailbox.folders.find(({ id, wellKnown }) => id === key || wellKnown === key.toLowerCase());
    return found ?? notFound();
  }

  private message(key: string): Message {
    return this.mailbox.stored.find(({ immutableId, restId }) => [immutableId, restId].includes(key)) ?? notFound();
  }
}

function one({ url }: Request, properties: string[], resource: Json): Reply {
  allowOnly(url.searchParams, "$select");
  return { status: 200, body: selection(url.searchParams, properties)(resource) };
}

function oneMessage(request: Request, message: Message): Reply {
  return one(request, MESSAGE_PROPERTIES, messageJson(message, request.prefersImmutableIds));
}

function update(request: Request, message: Message): Reply {
  for (const [name, value] of Object.entries(jsonBody(request))) {
    const flagStatus = FLAG_STATES.find((state) => state === (value as Json | null)?.flagStatus);
    if (name === "isRead" && typeof value === "boolean") message.isRead = value;
    else if (name === "flag" && flagStatus) message.flagStatus = flagStatus;
    else badRequest(`The property '${name}' cannot be set to ${JSON.stringify(value)}.`);
  }
  return oneMessage(request, message);
}

function jsonBody({ contentType, body }: Request): Json {
  if (!contentType?.startsWith("application/json")) badRequest("The Content-Type has to be application/json.");
  try {
    return JSON.parse(body) as Json;
  } catch {
    return badRequest("Unable to read the JSON payload.");
  }
}
