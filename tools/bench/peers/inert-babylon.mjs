// Stands in for Babylon.js, so that noa's mesher runs with no renderer. It only keeps the arrays it is given.
class Inert {
  static CULLINGSTRATEGY_BOUNDINGSPHERE_ONLY = 1;
  onLoadObservable = { add() {} };
  _enable() {}
}

export class Mesh extends Inert {
  arrays = [];
  setVerticesData(name, array) {
    this.arrays.push(array);
  }
  freezeNormals() {}
  freezeWorldMatrix() {}
  dispose() {}
}

export class VertexData {
  applyToMesh(mesh) {
    mesh.arrays.push(this.positions, this.indices, this.normals, this.colors, this.uvs);
  }
}

export { Inert as Engine, Inert as MaterialPluginBase, Inert as RawTexture2DArray, Inert as Texture };
